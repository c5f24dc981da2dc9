from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="CatBoostModel's Gaussian parameters are shuffled among mu, sigma, steps and series.",
    cause="darts reverses all three axes of CatBoost's output, so the means come first and the variances after them.",
    change="Keeps each mean with its variance, under the right name and time. Sampled forecasts are not touched.",
    workaround="Delete code that reorders the parameters. If it stays, it shuffles them again.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["_LikelihoodMixin._params_normal"],
    calls=["CatBoostModel.predict", "CatBoostModel.historical_forecasts"],
    gates=[Gate(BACKPORTS, fixed="0.35")],
    reproducer=Reproducer(fails_with=["the means are"], may_skip=["needs catboost"]),
    upstream=["https://github.com/unit8co/darts/pull/2742"],
    kind="silent",
)
