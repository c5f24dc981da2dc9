from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "quantile_loss scores every sample of a forecast, and not the forecast's quantile, so it punishes any spread."
    ),
    cause="The pinball loss is averaged over the samples, and the quantile is never taken.",
    change=(
        "Scores the quantile tau of the samples. The scale stays that of the pinball loss, half of mql in darts "
        "0.29. Scores from before can't be compared with the new ones."
    ),
    workaround="Delete your own pinball loss. If it stays, it does no harm.",
    targets=["darts.metrics.metrics"],
    symbols=["darts.metrics.metrics.quantile_loss"],
    calls=["quantile_loss"],
    gates=[Gate(BACKPORTS, fixed="0.29")],
    upstream=["https://github.com/unit8co/darts/pull/2284"],
    reproducer=Reproducer(fails_with=["the loss is"]),
    kind="silent",
)
