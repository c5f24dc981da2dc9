from compatshim import Gate, Patch, Reproducer

from ... import DARTS
from ..._fitted import ENSEMBLE_SYMBOLS, ENSEMBLES, LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary=(
        "The samples of ARIMA and VARIMA have no spread at the first step, and too little after it. VARIMA's are NaN "
        "with covariates."
    ),
    cause="They all start from the mean of the next state. statsmodels' own forecast of the same model has the spread.",
    change="Draws that state too, and centres the samples on the point forecast. Seeded samples change.",
    workaround="Delete the noise that you add to the samples. If it stays, the intervals are too wide.",
    targets=["darts.models.forecasting.arima", "darts.models.forecasting.varima", *LEARNERS, *ENSEMBLES],
    symbols=["ARIMA._predict", "VARIMA._predict", *LEARNER_SYMBOLS, *ENSEMBLE_SYMBOLS],
    calls=["ARIMA.predict", "VARIMA.predict"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=[r"the spreads are|unexpected keyword argument 'random_state'"]),
    kind="silent",
    changes_features=True,
)
