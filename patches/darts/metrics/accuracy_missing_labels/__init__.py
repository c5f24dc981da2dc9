from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="accuracy counts a step without an actual label as wrong, also the padding of backtest(overlap_end=True).",
    cause="The comparison turns NaN into 0 before the mean that should skip it. The other metrics skip such steps.",
    change="Leaves those steps out.",
    workaround="Cutting them off yourself may stay.",
    targets=["darts.metrics.metrics"],
    symbols=["darts.metrics.metrics.accuracy", "darts.metrics.*._get_values_or_raise"],
    calls=["accuracy"],
    gates=[Gate(BACKPORTS, since="0.37")],
    reproducer=Reproducer(fails_with=[r"the accuracy is"]),
    kind="silent",
)
