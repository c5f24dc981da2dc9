from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS
from ..._modules import DATASET_MODULES

PATCH = Patch(
    summary="TimeSeriesDataSet fails on each sample if an integer target has an EncoderNormalizer.",
    cause="It keeps the target as integers, and the normaliser can be fitted only on a tensor of floats.",
    change="Turns such a target into floats. Your frame stays as it is.",
    workaround="A cast of the target to float may stay.",
    targets=DATASET_MODULES,
    symbols=["TimeSeriesDataSet._preprocess_data"],
    calls=[
        "TimeSeriesDataSet",
        "TimeSeriesDataSet.from_dataset",
        "TimeSeriesDataSet.from_parameters",
        "BaseModel.predict",
    ],
    gates=[Gate(BACKPORTS, since="1.3")],
    symptoms=[
        Symptom(r"torch\.finfo\(\) requires a floating point input", frames=["pytorch_forecasting/data/encoders.py"])
    ],
    kind="crash",
)
