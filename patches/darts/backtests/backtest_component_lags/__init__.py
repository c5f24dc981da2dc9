from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With target lags by component, a regression model's historical_forecasts(retrain=False) ends in KeyError: -1."
    ),
    cause="darts takes the last item of the lags, and they are a dictionary.",
    change="Has it read the latest lag of all the components.",
    workaround="Delete enable_optimization=False. If it stays, the backtest is only slower.",
    targets=["darts.utils.historical_forecasts.utils"],
    symbols=["darts.utils.historical_forecasts.utils._get_historical_forecast_boundaries"],
    gates=[Gate(BACKPORTS, since="0.34", fixed="0.40")],
    upstream=["https://github.com/unit8co/darts/pull/2921"],
    symptoms=[Symptom(r"KeyError: -1", frames=["darts/utils/historical_forecasts/utils.py"])],
    kind="crash",
)
