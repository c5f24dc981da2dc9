from compatshim import Library
from compatshim.kit.dependencies import TRAINING_IMPORTS

from .._tested import NEWEST_TESTED, RELEASES

DARTS = Library(
    "darts",
    distributions=["darts", "u8darts"],
    tested=NEWEST_TESTED["darts"],
    oldest="0.24",
    preload=[
        *("statsforecast.models", *TRAINING_IMPORTS, "pytorch_lightning", "sklearn.ensemble", "statsmodels.api"),
        *("xarray", "matplotlib.pyplot", "holidays", "pmdarima", "xgboost", "lightgbm", "catboost"),
    ],
    models=["darts.models", "darts.models.forecasting.*", "darts.models.filtering.*", "darts.ad"],
    conda_names=["u8darts-all", "u8darts-torch", "u8darts-notorch"],
    releases=RELEASES["darts"],
    renamed=[("RegressionModel", "SKLearnModel")],
)
BACKPORTS = DARTS._replace(oldest="0.27")
"""The library, for the gate of a backported fix. Older releases were not examined."""
