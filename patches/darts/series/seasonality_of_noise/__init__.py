from compatshim import Gate, Patch, Reproducer, Target

from ... import DARTS

PATCH = Patch(
    summary="check_seasonality finds a given season in a quarter of white-noise series, at alpha=0.05.",
    cause=(
        "It multiplies the normal quantile by the variance of the autocorrelations, so almost any positive peak "
        "passes. Its documentation gives alpha as the level, and plot_acf draws such peaks inside its band."
    ),
    change=(
        "Also asks that the peak lie outside the band of white noise at that level. Without m, each lag is tested at "
        "alpha, and the first that passes is the period. Theta and FourTheta promise no level, and pick their period "
        "as before."
    ),
    workaround="Your own test of the peak may stay.",
    targets=["darts.utils.statistics", Target("darts.models.forecasting.theta", "spare_theta")],
    symbols=["darts.utils.statistics.check_seasonality", "Theta.fit", "FourTheta.fit"],
    calls=["check_seasonality"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=[r"of 100 series of noise have a season"]),
    kind="silent",
)
