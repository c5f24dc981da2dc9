from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import ENSEMBLE_SYMBOLS, ENSEMBLES, LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary='CatBoostModel with likelihood="gaussian" draws samples that are spread too widely or too narrowly.',
    cause="CatBoost predicts a variance, and darts samples with it as the standard deviation.",
    change=(
        "Samples with its square root. Training never had this bug, so a saved model is mended without retraining. "
        'The predicted parameter "sigma" is that variance, as CatBoostModel documents, and as in darts 0.48.1.'
    ),
    workaround=(
        "Delete any rescaling of the samples: it would now be applied twice. A subclass that does its own "
        "sampling is left alone, and so is any other model that borrows this likelihood."
    ),
    targets=[
        "darts.models.forecasting.regression_model",
        "darts.utils.likelihood_models.sklearn",
        *LEARNERS,
        *ENSEMBLES,
    ],
    symbols=[
        "GaussianLikelihood.predict",
        "GaussianLikelihood.sample",
        "_LikelihoodMixin._predict_and_sample_likelihood",
        "_LikelihoodMixin._sampling_normal",
        *LEARNER_SYMBOLS,
        *ENSEMBLE_SYMBOLS,
    ],
    calls=["CatBoostModel.predict", "CatBoostModel.historical_forecasts", "CatBoostModel.backtest"],
    gates=[Gate(BACKPORTS, fixed="0.48.1")],
    reproducer=Reproducer(fails_with=["the samples have a spread of"], may_skip=["needs catboost"]),
    kind="silent",
    changes_features=True,
)
