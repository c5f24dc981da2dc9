from compatshim import Gate, Patch, Reproducer

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING
from ..._modules import DATASET_MODULES

PATCH = Patch(
    summary="A model with a regression loss forecasts an integer target as the ranks of its values: 1000 becomes 7.",
    cause=(
        'target_normalizer="auto" takes integers for classes, and nothing turns a regression on their codes back '
        "into values. The same target as floats is forecast in its own units."
    ),
    change=(
        "Refuses to build such a model, since the dataset is made before the loss is known. Classification, a "
        "NaNLabelEncoder that you pass, and values that equal their ranks are left alone."
    ),
    workaround=(
        "A cast to float may stay. If you turn the ranks back into values yourself, or load weights that were "
        "trained on them, pass target_normalizer=NaNLabelEncoder()."
    ),
    targets=[*DATASET_MODULES, *BASE_MODEL_MODULES],
    symbols=["BaseModel.from_dataset", "TimeSeriesDataSet.__init__"],
    calls=["BaseModel.from_dataset", "TemporalFusionTransformer.from_dataset", "DecoderMLP.from_dataset"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"sales near 1000 are forecast as"]),
    kind="silent",
)
