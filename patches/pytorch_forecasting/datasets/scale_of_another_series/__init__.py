from compatshim import Gate, Patch, Reproducer, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from .. import AGREEMENT, BUILDING_CALLS

PATCH = Patch(
    summary=(
        "With GroupNormalizer, a series can be forecast with another series' mean and scale, or with the median of all."
    ),
    cause=(
        "A sample's target_scale is looked up by the position and the code of its group ids. Its input is scaled by "
        "name and label. The two disagree if the groups are a part of group_ids or in another order, or if such a "
        "column has add_nan or a fitted encoder."
    ),
    change=(
        "Gives each sample the target_scale with which its input was scaled. A model from without the patch keeps the "
        "old values."
    ),
    workaround="Retrain. A single column that joins the group ids may stay.",
    targets=[*DATASET_MODULES, *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=[
        "TimeSeriesDataSet.__init__",
        "TimeSeriesDataSet._preprocess_data",
        "TimeSeriesDataSet.__getitem__",
        *AGREEMENT,
    ],
    calls=BUILDING_CALLS,
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"the forecasts are centred on"]),
    kind="silent",
    changes_weights=True,
)
