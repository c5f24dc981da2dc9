from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary="ConformalNaiveModel and ConformalQRModel give intervals that cover too little after a short calibration.",
    cause=(
        "Of n errors they take a plain quantile. The guarantee needs the one of rank (n + 1) times the coverage, "
        "rounded up, which can be the next one."
    ),
    change=(
        "Takes the error of that rank, or the largest. It is opt-in because it moves the intervals of most "
        "conformal models a little, saved ones too."
    ),
    workaround="Delete any widening of the quantiles that makes up for it: it would be applied twice.",
    targets=["darts.models.forecasting.conformal_models"],
    gates=[Gate(BACKPORTS, since="0.32", fixed="0.48")],
    reproducer=Reproducer(fails_with=["the upper bound is 9"]),
    kind="silent",
    default=False,
)
