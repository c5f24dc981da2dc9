from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With predict(random_state=...), a regression model draws the same noise at each autoregressive step, so its "
        "intervals are wrong."
    ),
    cause="It seeds again for each chunk. Without the argument, the steps are drawn independently.",
    change="Derives a seed for each later chunk from that one. The first chunk stays as it was.",
    workaround="Seeding the model instead may stay.",
    targets=["darts.models.forecasting.sklearn_model"],
    symbols=["SKLearnModel.predict", "SKLearnModel._optimized_historical_forecasts", "SKLearnModel._predict"],
    calls=[
        "SKLearnModel.predict",
        "SKLearnModel.historical_forecasts",
        "SKLearnModel.backtest",
        "SKLearnModel.residuals",
    ],
    gates=[Gate(BACKPORTS, since="0.36")],
    reproducer=Reproducer(fails_with=[r"two steps of white noise correlate by"]),
    kind="silent",
)
