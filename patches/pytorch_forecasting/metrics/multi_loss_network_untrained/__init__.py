from compatshim import Gate, Patch, Reproducer

from ... import PYTORCH_FORECASTING
from ..._modules import METRIC_MODULES

PATCH = Patch(
    summary="With several targets, a loss's own network, as in the implicit quantile loss, is never trained.",
    cause=(
        "MultiLoss and CompositeMetric keep their members in a plain list, so the optimizer and state_dict() miss "
        "their weights. The same loss alone is trained."
    ),
    change=(
        "Makes members with weights submodules. A checkpoint holds that, and loads without compatshim. Old weights "
        "put the loss back as it was."
    ),
    workaround=(
        "Retrain. If you add the loss's weights to the optimizer yourself, delete that: they would be in it twice. "
        "Registering them on the model may stay."
    ),
    targets=METRIC_MODULES,
    symbols=[
        "CompositeMetric.__add__",
        *(
            f"{cls}.{name}"
            for cls in ("CompositeMetric", "MultiLoss")
            for name in ("__init__", "_load_from_state_dict")
        ),
    ],
    calls=["MultiLoss", "BaseModel.from_dataset"],
    follows=["pytorch_forecasting.composite_loss_mutated"],  # the sum is a copy by then
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the optimizer lacks"]),
    kind="silent",
    changes_weights=True,
)
