from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With Diff in data_transformers, a backtest without retraining adds up all its forecasts and never returns to "
        "the actuals."
    ),
    cause=(
        "The fast backtest joins the last points, and inverts them as one forecast. enable_optimization=False inverts "
        "each from its own origin."
    ),
    change="Forecasts from each origin in turn, which is slower.",
    workaround="enable_optimization=False may stay.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=["ForecastingModel.historical_forecasts"],
    calls=["ForecastingModel.historical_forecasts", "ForecastingModel.backtest", "ForecastingModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.44")],
    reproducer=Reproducer(fails_with=[r"the fast backtest gives"]),
    kind="silent",
)
