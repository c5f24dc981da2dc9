from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from ...datasets import AGREEMENT, BUILDING_CALLS

PATCH = Patch(
    summary="In a series with missing steps, a lagged column holds the value of the wrong time.",
    cause="Lags count rows, and the documentation defines them in time steps.",
    change=(
        "Takes the value of that time. If that step is missing too, it is filled as the dataset fills it. A model "
        "from without the patch keeps the old values."
    ),
    workaround="Retrain. Rows that you add for the missing steps may stay.",
    targets=[*DATASET_MODULES, *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=["TimeSeriesDataSet._preprocess_data", *AGREEMENT],
    calls=BUILDING_CALLS,
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the lag of 3 at step"]),
    kind="silent",
    changes_weights=True,
)
