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
        "Refuses the first step of such a fit, since the dataset is made before the loss is known. Classification, a "
        "NaNLabelEncoder that you pass, values that equal their ranks, and a trained model's forecasts are left alone."
    ),
    workaround=(
        "A cast to float may stay. If you turn the ranks back into values yourself, pass "
        "target_normalizer=NaNLabelEncoder()."
    ),
    targets=[*DATASET_MODULES, *BASE_MODEL_MODULES],
    symbols=["BaseModel.step", "TimeSeriesDataSet.__init__"],
    calls=["Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    reproducer=Reproducer(fails_with=[r"sales near 1000 are forecast as"]),
    kind="silent",
)
