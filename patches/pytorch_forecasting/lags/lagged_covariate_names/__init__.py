from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS
from ..._modules import DATASET_MODULES

PATCH = Patch(
    summary="TimeSeriesDataSet fails on scikit-learn's feature names if it lags a real that is not the target.",
    cause="The lag goes through the scaler of its source, under a name that the scaler was not fitted on.",
    change="Hands the scaler the lag under the name of its source.",
    workaround="Columns that you shift yourself, or a scaler of None, may stay.",
    targets=DATASET_MODULES,
    symbols=["TimeSeriesDataSet.transform_values"],
    calls=[
        "TimeSeriesDataSet",
        "TimeSeriesDataSet.from_dataset",
        "TimeSeriesDataSet.from_parameters",
        "TimeSeriesDataSet.transform_values",
    ],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"^- .+_lagged_by_\d+$", frames=["pytorch_forecasting/data/timeseries"])],
    upstream=["https://github.com/sktime/pytorch-forecasting/issues/1587"],
    kind="crash",
)
