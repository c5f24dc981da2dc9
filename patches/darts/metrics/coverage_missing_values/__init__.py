from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="The metrics ic and mic count a missing value as outside the interval, so coverage is too low.",
    cause="A comparison with NaN is false, and that is stored as 0.",
    change=(
        "Gives NaN for those steps in ic, so that mic leaves them out. backtest and gridsearch leave out the "
        "forecasts that have no known step."
    ),
    workaround=(
        "Delete any rescaling of mic by the share of known values: it would now be applied twice. Reduce ic with "
        "np.nanmean."
    ),
    targets=["darts.metrics.metrics", Target("darts.models.forecasting.forecasting_model", "mend_backtest")],
    symbols=[
        "ForecastingModel.backtest",
        "darts.metrics.metrics._get_values_or_raise",
        "darts.metrics.metrics.ic",
        "darts.metrics.utils._get_values_or_raise",
    ],
    calls=["ic", "mic", "ForecastingModel.backtest", "ForecastingModel.gridsearch"],
    gates=[Gate(BACKPORTS, since="0.32", fixed="0.48")],
    reproducer=Reproducer(fails_with=["the coverage is 0.25"]),
    kind="silent",
)
