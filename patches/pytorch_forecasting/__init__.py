from compatshim import Library
from compatshim.kit.dependencies import TRAINING_IMPORTS

from .._tested import NEWEST_TESTED, RELEASES

PYTORCH_FORECASTING = Library(
    "pytorch_forecasting",
    tested=NEWEST_TESTED["pytorch_forecasting"],
    oldest="1.0",
    preload=[*TRAINING_IMPORTS, "lightning.pytorch", "sklearn.preprocessing"],
    models=["pytorch_forecasting.models.*"],
    releases=RELEASES["pytorch_forecasting"],
)
BACKPORTS = PYTORCH_FORECASTING._replace(oldest="1.1")
"""The library, for the gate of a backported fix. Older releases were not examined."""

# BaseModel moved from the first to the second, and the first now only re-exports it.
BASE_MODEL_MODULES = [
    "pytorch_forecasting.models.base_model",
    "pytorch_forecasting.models.base._base_model",
]
# The traceback of a load that fails may pass through Lightning alone.
LOADING_FRAMES = ["pytorch_forecasting/", "lightning/pytorch/core/saving.py", "lightning/pytorch/trainer/connectors/"]
