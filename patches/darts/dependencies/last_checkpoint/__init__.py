from compatshim import Gate, Patch, Reproducer
from compatshim.kit.dependencies import PYTORCH_LIGHTNING

from ... import BACKPORTS

PATCH = Patch(
    summary='With Lightning 2.6, the "last" checkpoint of save_checkpoints=True is that of the best epoch.',
    cause=(
        "darts has one callback for both files, and Lightning now renews the last one only when it has saved a "
        "best one. So load_from_checkpoint(best=False) goes back in time."
    ),
    change="Has darts' own callback save the last checkpoint after every epoch again. Other callbacks are untouched.",
    workaround="Delete your second ModelCheckpoint, or the pin on Lightning. If either stays, it does no harm.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=["ModelCheckpoint._save_topk_checkpoint"],
    calls=["TorchForecastingModel.fit", "TorchForecastingModel.fit_from_dataset"],
    gates=[Gate(BACKPORTS, fixed="0.48"), Gate(PYTORCH_LIGHTNING, since="2.6")],
    reproducer=Reproducer(fails_with=["the last checkpoint is .*epoch=0"]),
    kind="silent",
)
