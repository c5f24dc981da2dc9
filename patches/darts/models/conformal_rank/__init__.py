from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="ConformalNaiveModel and ConformalQRModel give intervals that cover too little after a short calibration.",
    cause=(
        "Of n errors they take a plain quantile. The guarantee needs the one of rank (n + 1) times the coverage, "
        "rounded up, which can be the next one."
    ),
    change=(
        "Widens an interval to the error of that rank, in saved models too, and leaves one that is wide enough. Like "
        "darts 0.48, it goes no further than the largest error, so a 90% interval needs a cal_length of 9 or more."
    ),
    workaround="Delete any widening of the quantiles that makes up for it: it would be applied twice.",
    targets=["darts.models.forecasting.conformal_models"],
    symbols=["darts.models.forecasting.conformal_models.np"],
    calls=[
        "ConformalModel.predict",
        "ConformalModel.historical_forecasts",
        "ConformalModel.backtest",
        "ConformalModel.residuals",
    ],
    gates=[Gate(BACKPORTS, since="0.32", fixed="0.48")],
    reproducer=Reproducer(fails_with=["the upper bound is 9"]),
    kind="silent",
)
