from compatshim import Gate, Patch, Reproducer, Symptom
from compatshim.kit.dependencies import SCIKIT_LEARN, XGBOOST

from ... import BACKPORTS

PATCH = Patch(
    summary="With XGBoost 2.1 or later, XGBModel with a likelihood and several outputs crashes in fit.",
    cause="XGBoost now says that it fits several outputs at once, but its quantile and Poisson objectives can't.",
    change="Fits one estimator for each output, as darts did with older XGBoost.",
    workaround="Delete the pin on XGBoost. If it stays, it does no harm.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModel.fit"],
    calls=["XGBModel.fit", "XGBModel.historical_forecasts"],
    # From scikit-learn 1.7, darts can't read XGBoost's tags, and fits one estimator for each output.
    gates=[Gate(BACKPORTS, fixed="0.31"), Gate(XGBOOST, since="2.1"), Gate(SCIKIT_LEARN, fixed="1.7")],
    symptoms=[
        Symptom(r"Multi-target is not yet supported by the quantile", frames=["darts/"]),
        Symptom(r"multioutput is not supported by the current objective", frames=["darts/"]),
    ],
    reproducer=Reproducer(needs=["darts.multi_output"], may_skip=["needs xgboost"]),
    upstream=["https://github.com/unit8co/darts/pull/2426"],
    kind="crash",
    for_dependencies=True,
)
