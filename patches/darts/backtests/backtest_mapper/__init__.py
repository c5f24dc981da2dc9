from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A backtest without retraining crashes on data_transformers that need no fit, such as a Mapper.",
    cause="A check counts the series that each was fitted on, and finds nothing to count.",
    change="Leaves them out of that check. They are applied, and inverted, like the others.",
    workaround="Transforming the series yourself may stay.",
    targets=["darts.utils.historical_forecasts.utils"],
    symbols=["darts.utils.historical_forecasts.utils._historical_forecasts_general_checks"],
    calls=["ForecastingModel.historical_forecasts", "ForecastingModel.backtest", "ForecastingModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.32")],
    symptoms=[
        Symptom(
            r"max\(\) arg is an empty sequence|max\(\) iterable argument is empty",
            frames=["darts/utils/historical_forecasts/utils.py"],
        )
    ],
    kind="crash",
)
