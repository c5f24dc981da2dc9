from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._modules import DATASET_MODULES

PATCH = Patch(
    summary="A TimeSeriesDataSet is never freed, so each predict on a DataFrame takes more memory.",
    cause="Its properties are cached in tables that hold on to every dataset.",
    change="Caches those values only for as long as the dataset lives.",
    workaround="Delete calls of cache_clear. If they stay, they do nothing.",
    targets=DATASET_MODULES,
    symbols=[
        "TimeSeriesDataSet._group_ids",
        "TimeSeriesDataSet._group_ids_mapping",
        "TimeSeriesDataSet.lagged_targets",
        "TimeSeriesDataSet.lagged_variables",
        "TimeSeriesDataSet.max_lag",
        "TimeSeriesDataSet.min_lag",
        "TimeSeriesDataSet.target_names",
    ],
    calls=[
        "TimeSeriesDataSet",
        "TimeSeriesDataSet.from_dataset",
        "TimeSeriesDataSet.from_parameters",
        "BaseModel.predict",
    ],
    gates=[Gate(BACKPORTS, fixed="1.5")],
    reproducer=Reproducer(fails_with=["still in memory"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1905",
        "https://github.com/sktime/pytorch-forecasting/issues/648",
    ],
    kind="silent",
    cannot_tell="A leak changes no result, and the fix can't know whether the job would have run out of memory.",
)
