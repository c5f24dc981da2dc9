from compatshim import Gate, Patch, Reproducer, Target

from .. import BACKPORTS

PATCH = Patch(
    summary="predict and TimeSeries.quantile round quantiles in names: 0.025 becomes q0.03, 0.975 q0.97.",
    cause="The names have two decimals.",
    change=(
        "Adds a third decimal unless it is 0, so q0.025 and still q0.50, where darts 0.38 has q0.500. Metrics look "
        "for the same names. It is opt-in, because working scripts select these components by their rounded names."
    ),
    workaround=(
        "Replace rounded names, such as q0.03, in your script and in saved forecasts. From darts 0.35 a model keeps "
        "the names that it was created with, so create it again: metrics with q raise an error for the old ones."
    ),
    targets=[
        Target("darts.timeseries", "mend_series"),
        Target("darts.utils.utils", "mend_names"),
        Target("darts.utils.likelihood_models.base", "mend_names"),
        Target("darts.utils.likelihood_models", "mend_networks"),
        Target("darts.models.forecasting.regression_model", "mend_regressions"),
    ],
    gates=[Gate(BACKPORTS, fixed="0.38")],
    upstream=["https://github.com/unit8co/darts/pull/2887"],
    reproducer=Reproducer(fails_with=["the quantiles are named"]),
    kind="silent",
    default=False,
)
