from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS
from ..._modules import DATASET_MODULES

PATCH = Patch(
    summary="TimeSeriesDataSet rejects a categorical of pandas' string dtype as numeric.",
    cause="Its check accepts only the object and category dtypes.",
    change="Lets that check see such columns as objects.",
    workaround="Delete the cast to object or category. If it stays, it does no harm.",
    targets=DATASET_MODULES,
    symbols=["TimeSeriesDataSet._validate_data"],
    calls=[
        "TimeSeriesDataSet",
        "TimeSeriesDataSet.from_dataset",
        "TimeSeriesDataSet.from_parameters",
        "BaseModel.predict",
    ],
    gates=[Gate(BACKPORTS, fixed="1.7")],
    symptoms=[Symptom(r"Data type of category .+ was found to be numeric", frames=["pytorch_forecasting/data/"])],
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/2139"],
    kind="crash",
)
