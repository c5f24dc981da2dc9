from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import METRIC_MODULES

PATCH = Patch(
    summary=(
        "With horizons of unequal length, the logged MAE, RMSE, SMAPE and others score the padding as targets of 0."
    ),
    cause="Only the loss is told each sample's length. With loss=MAE(), val_MAE and val_loss disagree.",
    change=(
        "Tells the logged metrics the lengths too. An update of your own gets the targets packed if it names "
        "PackedSequence or unpack_sequence. Any other gets them padded, as before, and the padding is left out when "
        "it passes them on to the library's update."
    ),
    workaround="Masking in a metric of your own may stay.",
    targets=[
        *BASE_MODEL_MODULES,
        *(Target(each, "apply_to_metrics") for each in (*METRIC_MODULES, "pytorch_forecasting.metrics.point")),
    ],
    symbols=["BaseModel.log_metrics", "MASE.update", "MultiHorizonMetric.update"],
    calls=["Trainer.fit", "Trainer.validate", "Trainer.test"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"val_MAE is"]),
    kind="silent",
)
