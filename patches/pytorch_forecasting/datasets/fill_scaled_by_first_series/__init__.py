from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from .. import AGREEMENT, BUILDING_CALLS

PATCH = Patch(
    summary=(
        "Under a GroupNormalizer, constant_fill_strategy shows the network another value in every series but the first."
    ),
    cause=(
        "The constant is scaled once, with the first series' mean and scale. The same value in the data is scaled "
        "with its own series'."
    ),
    change="Scales the constant for each series. A model from without the patch keeps the old values.",
    workaround="Retrain. Rows that you add for the missing steps may stay.",
    targets=[*DATASET_MODULES, *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=[
        "TimeSeriesDataSet.__init__",
        "TimeSeriesDataSet._preprocess_data",
        "TimeSeriesDataSet.__getitem__",
        *AGREEMENT,
    ],
    calls=BUILDING_CALLS,
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the network is shown"]),
    kind="silent",
    changes_weights=True,
)
