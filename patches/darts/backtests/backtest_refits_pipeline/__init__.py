from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "A backtest with retraining leaves the caller's fitted Pipeline fitted to its last window, so later forecasts "
        "get another scale."
    ),
    cause="It copies a single transformer, and uses a Pipeline as it is.",
    change="Copies the Pipeline's transformers too.",
    workaround="A copy of your own may stay. If you relied on the backtest to fit the Pipeline, fit it yourself.",
    targets=["darts.utils.historical_forecasts.utils"],
    symbols=["darts.utils.historical_forecasts.utils._convert_data_transformers"],
    calls=[
        "ForecastingModel.historical_forecasts",
        "ForecastingModel.backtest",
        "ForecastingModel.residuals",
        "ForecastingModel.gridsearch",
    ],
    gates=[Gate(BACKPORTS, since="0.32")],
    reproducer=Reproducer(fails_with=[r"is now scaled to"]),
    kind="silent",
    cannot_tell="Whether the backtest retrains, and whether the script uses the Pipeline again, is not known there.",
)
