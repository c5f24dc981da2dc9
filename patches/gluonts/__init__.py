from compatshim import Library
from compatshim.kit.dependencies import TRAINING_IMPORTS

from .._tested import NEWEST_TESTED

GLUONTS = Library(
    "gluonts", tested=NEWEST_TESTED["gluonts"], oldest="0.13", preload=[*TRAINING_IMPORTS, "lightning.pytorch"]
)
