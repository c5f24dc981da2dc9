from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="residuals, and backtest with a metric for each step, crash on series of different lengths.",
    cause="darts puts the errors of all series into one array before it splits them by series.",
    change="Where they don't fit one array, makes an array for each series.",
    workaround="Nothing. A loop over the series does no harm.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=["ForecastingModel.backtest", "darts.models.forecasting.forecasting_model.np"],
    calls=["ForecastingModel.residuals", "ForecastingModel.backtest"],
    gates=[Gate(BACKPORTS, since="0.29", fixed="0.32")],
    symptoms=[Symptom(r"inhomogeneous shape after 2 dimensions", frames=["forecasting/forecasting_model.py"])],
    upstream=["https://github.com/unit8co/darts/pull/2604"],
    kind="crash",
)
