from compatshim import Library
from compatshim.kit.dependencies import TRAINING_IMPORTS

from .._tested import NEWEST_TESTED

PYTORCH_FORECASTING = Library(
    "pytorch_forecasting",
    tested=NEWEST_TESTED["pytorch_forecasting"],
    oldest="1.0",
    preload=[*TRAINING_IMPORTS, "lightning.pytorch", "sklearn.preprocessing"],
)

# BaseModel moved from the first to the second, and the first now only re-exports it.
BASE_MODEL_MODULES = [
    "pytorch_forecasting.models.base_model",
    "pytorch_forecasting.models.base._base_model",
]
