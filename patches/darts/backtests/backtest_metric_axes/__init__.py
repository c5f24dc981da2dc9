from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="backtest with several metrics for each step and reduction=None puts steps before forecasts.",
    cause=(
        "To put the metrics last it reverses all the axes, and with a reduction or last_points_only it leaves them "
        "first."
    ),
    change=(
        "Orders the axes as forecasts, steps, components, metrics. It is opt-in, because the values are right, and "
        "scripts index them in the present order."
    ),
    workaround="Delete your own transpose of the result. If it stays, the axes are in the wrong order again.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=["ForecastingModel.backtest"],
    calls=["ForecastingModel.backtest"],
    gates=[Gate(BACKPORTS, since="0.29", fixed="0.31")],
    upstream=["https://github.com/unit8co/darts/pull/2530"],
    reproducer=Reproducer(fails_with=["the errors have the shape"], may_skip=["no metrics for each step"]),
    kind="quirk",
    default=False,
)
