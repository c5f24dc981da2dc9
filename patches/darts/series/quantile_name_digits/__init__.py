from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="predict and TimeSeries.quantile round quantiles in names: 0.025 becomes q0.03, 0.975 q0.97.",
    cause="The names have two decimals.",
    change=(
        "Adds the decimals that a quantile needs, so q0.025 and still q0.50, where darts 0.38 has q0.500, and says so "
        "in a warning. A series still answers to the rounded name, and metrics still read forecasts and models that "
        "were saved with it."
    ),
    workaround=(
        "Replace rounded names, such as q0.03, where you use them on a DataFrame or compare them with the components. "
        "Those that you give to a series do no harm."
    ),
    targets=[
        Target("darts.timeseries", "mend_series"),
        Target("darts.utils.utils", "mend_names"),
        Target("darts.utils.likelihood_models.base", "mend_names"),
        Target("darts.utils.likelihood_models", "mend_networks"),
        Target("darts.models.forecasting.regression_model", "mend_regressions"),
        Target("darts.metrics.metrics", "mend_metrics"),
    ],
    symbols=[
        "QuantileRegression.likelihood_components_names",
        "TimeSeries.__getitem__",
        "TimeSeries.drop_columns",
        "TimeSeries.quantile",
        "TimeSeries.with_columns_renamed",
        "_LikelihoodMixin._quantiles_generate_components_names",
        "darts.metrics.metrics._parallel_apply",
        "darts.metrics.utils._parallel_apply",
        "darts.utils.likelihood_models.base.quantile_interval_names",
        "darts.utils.likelihood_models.base.quantile_names",
        "darts.utils.utils.quantile_interval_names",
        "darts.utils.utils.quantile_names",
    ],
    calls=[
        "GlobalForecastingModel.predict",
        "ForecastingModel.historical_forecasts",
        "ForecastingModel.residuals",
        "TimeSeries.quantile",
    ],
    gates=[Gate(BACKPORTS, fixed="0.38")],
    upstream=["https://github.com/unit8co/darts/pull/2887"],
    reproducer=Reproducer(fails_with=["the quantiles are named"]),
    kind="silent",
)
