from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from ...datasets import AGREEMENT, BUILDING_CALLS

PATCH = Patch(
    summary="At a missing step that the dataset fills in, a lagged column repeats the step before.",
    cause=(
        "It copies the row before the gap, with its lags. The documentation defines a lag in time steps, and the "
        "lagged time is often not missing at all."
    ),
    change="Gives such a step the values of its own lagged times. A model from without the patch keeps the old values.",
    workaround="Retrain. Rows that you add for the missing steps may stay.",
    targets=[*DATASET_MODULES, *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=["TimeSeriesDataSet.__getitem__", "TimeSeriesDataSet._preprocess_data", *AGREEMENT],
    calls=BUILDING_CALLS,
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the lag of 3 at the missing step"]),
    kind="silent",
    changes_weights=True,
)
