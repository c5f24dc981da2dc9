from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from ..._fitted import ENSEMBLE_SYMBOLS, ENSEMBLES, LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary=(
        "ARIMA and the other local models read the future covariates of the wrong steps, if an integer index doesn't "
        "start at 0."
    ),
    cause=(
        "They slice with the index's values, which are taken for positions. The same data indexed from 0 gives "
        "another forecast."
    ),
    change="Turns those values into positions.",
    workaround="An index that you reset to 0 may stay.",
    targets=[
        "darts.models.forecasting.forecasting_model",
        Target("darts.timeseries", "mend_slice"),
        *LEARNERS,
        *ENSEMBLES,
    ],
    symbols=[
        "FutureCovariatesLocalForecastingModel.predict",
        "TimeSeries.__getitem__",
        *LEARNER_SYMBOLS,
        *ENSEMBLE_SYMBOLS,
    ],
    calls=[
        "FutureCovariatesLocalForecastingModel.predict",
        "ARIMA.predict",
        "VARIMA.predict",
        "KalmanForecaster.predict",
    ],
    gates=[Gate(BACKPORTS, since="0.35")],
    reproducer=Reproducer(fails_with=[r"the forecast of 3x is"]),
    kind="silent",
    changes_features=True,
)
