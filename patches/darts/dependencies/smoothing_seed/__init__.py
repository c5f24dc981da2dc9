from compatshim import Gate, Patch, Reproducer
from compatshim.kit.dependencies import STATSMODELS

from ... import DARTS

PATCH = Patch(
    summary="With statsmodels 0.15, ExponentialSmoothing ignores random_state, so its samples differ on each run.",
    cause="darts seeds NumPy's global generator, and statsmodels no longer draws from that.",
    change="Has the samples drawn from the global generator again.",
    workaround="Nothing. Forecasts with one sample draw nothing.",
    targets=["darts.models.forecasting.exponential_smoothing"],
    symbols=["ExponentialSmoothing.predict"],
    calls=["ExponentialSmoothing.predict", "ExponentialSmoothing.historical_forecasts"],
    gates=[Gate(DARTS, fixed="0.36"), Gate(STATSMODELS, since="0.15")],
    reproducer=Reproducer(fails_with=["the samples don't follow the seed"]),
    kind="silent",
)
