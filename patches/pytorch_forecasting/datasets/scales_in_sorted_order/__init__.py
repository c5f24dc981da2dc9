from compatshim import Gate, Patch, Reproducer, Target
from compatshim.kit.dependencies import PANDAS

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from .. import AGREEMENT

PATCH = Patch(
    summary=(
        "Before pandas 2.2, GroupNormalizer scales rows with other groups' means, unless they are sorted by its groups."
    ),
    cause=(
        "It joins the rows to their scales, and that pandas sorts the result. On later pandas the same code keeps the "
        "order."
    ),
    change=(
        "Keeps the order. A normaliser from without the patch keeps the old values. A model from without it is "
        "refused a dataset that is built anew."
    ),
    workaround="Retrain. Putting the normaliser's groups first in group_ids may stay.",
    targets=["pytorch_forecasting.data.encoders", *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=["GroupNormalizer.fit", "GroupNormalizer.get_norm", *AGREEMENT],
    calls=["GroupNormalizer.transform", "TimeSeriesDataSet", "BaseModel.predict"],
    gates=[Gate(PYTORCH_FORECASTING), Gate(PANDAS, fixed="2.2")],
    reproducer=Reproducer(fails_with=[r"a scaled value is"]),
    kind="silent",
    changes_weights=True,
)
