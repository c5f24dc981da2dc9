from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES
from .. import AGREEMENT, BUILDING_CALLS

PATCH = Patch(
    summary=(
        "constant_fill_strategy fails for a covariate that an EncoderNormalizer scales. If that normaliser has been "
        "used before, the constant is silently scaled twice."
    ),
    cause="The dataset keeps such a column raw and scales each sample, but it scales the constant in advance too.",
    change="Keeps the constant raw. A model from without the patch keeps the old values.",
    workaround="Retrain. Rows that you add for the missing steps may stay.",
    targets=[*DATASET_MODULES, *(Target(each, "guard") for each in BASE_MODEL_MODULES)],
    symbols=[
        "TimeSeriesDataSet.__getitem__",
        "TimeSeriesDataSet.__init__",
        "TimeSeriesDataSet._preprocess_data",
        "TimeSeriesDataSet.transform_values",
        *AGREEMENT,
    ],
    calls=BUILDING_CALLS,
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"stack expects each tensor to be equal size", frames=["pytorch_forecasting/data/encoders.py"])],
    reproducer=Reproducer(fails_with=[r"a gap differs from a row of the constant"]),
    kind="silent",
    changes_weights=True,
)
