from compatshim import Gate, Patch, Symptom

from ... import PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from ...datasets import BUILDING_CALLS

PATCH = Patch(
    summary=(
        "Lags of the target fail with target_normalizer=None or a TorchNormalizer. Before 1.5, so does a constant "
        "for the target in constant_fill_strategy."
    ),
    cause="The dataset hands that normaliser a table of one column, as it would a scikit-learn scaler.",
    change="Hands it the column, as the dataset does for the target itself.",
    workaround="Columns that you shift yourself, or a GroupNormalizer, may stay.",
    targets=DATASET_MODULES,
    symbols=["TimeSeriesDataSet.transform_values"],
    calls=[*BUILDING_CALLS, "TimeSeriesDataSet.transform_values"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"Unable to coerce list of <class 'torch\.Tensor'> to Series/DataFrame|'int' object is not callable",
            frames=["pytorch_forecasting/data/encoders.py"],
        )
    ],
    kind="crash",
)
