from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import ENSEMBLE_SYMBOLS, ENSEMBLES, LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary='CatBoostModel with likelihood="gaussian" mixes up point forecasts among series, or in a backtest.',
    cause="With several steps or components, the means come output by output, and darts reads them row by row.",
    change=(
        "Gives each series and start its own means. Samples, and predict on one series, are as before. Training never "
        "had this bug, so a saved model is mended without retraining."
    ),
    workaround=(
        "Delete code that reorders the forecasts: it would mix them up again. Forecasting one series at a time does "
        "no harm."
    ),
    targets=["darts.utils.likelihood_models.sklearn", *LEARNERS, *ENSEMBLES],
    symbols=["GaussianLikelihood._get_median_prediction", *LEARNER_SYMBOLS, *ENSEMBLE_SYMBOLS],
    calls=["CatBoostModel.predict", "CatBoostModel.historical_forecasts", "CatBoostModel.backtest"],
    gates=[Gate(BACKPORTS, since="0.35")],
    reproducer=Reproducer(fails_with=["together, the forecasts are"], may_skip=["needs catboost"]),
    kind="silent",
    changes_features=True,
)
