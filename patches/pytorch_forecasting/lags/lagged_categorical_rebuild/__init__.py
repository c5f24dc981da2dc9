from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeriesDataSet.from_dataset fails if the dataset has lags of a categorical.",
    cause=(
        "The parameters list the lags among the categoricals, and the new dataset looks for them before it adds them."
    ),
    change="Lets that check see each missing lag as a copy of its source.",
    workaround="Delete code that takes the lags out of the parameters. If it stays, it does no harm.",
    targets=["pytorch_forecasting.data.timeseries"],
    symbols=["TimeSeriesDataSet._validate_data"],
    calls=["TimeSeriesDataSet.from_dataset", "TimeSeriesDataSet.from_parameters", "BaseModel.predict"],
    gates=[Gate(BACKPORTS, fixed="1.2")],
    symptoms=[
        Symptom(r"variable .+_lagged_by_\d+ specified but not found in data", frames=["pytorch_forecasting/data/"])
    ],
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/1699"],
    kind="crash",
)
