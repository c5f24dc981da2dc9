from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "A neural model's historical_forecasts(overlap_end=True) crashes if its only forecast starts after the series."
    ),
    cause="darts looks up the first forecast's time in the series, which ends one step before.",
    change="Gives that forecast the position just past the end, as darts does for the last one.",
    workaround="Nothing. predict gives the same forecast.",
    targets=[
        "darts.utils.historical_forecasts.utils",
        "darts.utils.historical_forecasts.optimized_historical_forecasts_torch",
    ],
    symbols=[
        "darts.utils.historical_forecasts.optimized_historical_forecasts_torch._optimized_historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecast_boundaries",
        "darts.utils.historical_forecasts.utils._process_predict_start_points_bounds",
    ],
    calls=[
        "TorchForecastingModel.historical_forecasts",
        "TorchForecastingModel.backtest",
        "TorchForecastingModel.residuals",
    ],
    gates=[Gate(BACKPORTS, fixed="0.40")],
    upstream=["https://github.com/unit8co/darts/pull/2921"],
    symptoms=[
        Symptom(
            r"The index corresponding to the provided point \(\d+\) should be a valid index",
            frames=["darts/utils/historical_forecasts/optimized_historical_forecasts_torch.py"],
        ),
        Symptom(
            r"Timestamp must be between",
            frames=["darts/utils/historical_forecasts/optimized_historical_forecasts_torch.py"],
        ),
    ],
    kind="crash",
)
