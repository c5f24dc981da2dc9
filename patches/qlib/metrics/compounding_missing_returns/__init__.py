from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        'risk_analysis(mode="product") counts a missing return as a day without gain, or gives NaN if it is the last.'
    ),
    cause='It divides by the length of the series, gaps included. mode="sum" skips them.',
    change="Leaves the missing returns out.",
    workaround="A dropna of your own may stay.",
    targets=["qlib.contrib.evaluate"],
    symbols=["qlib.contrib.evaluate.risk_analysis"],
    calls=["risk_analysis"],
    gates=[Gate(BACKPORTS, since="0.9.7")],
    reproducer=Reproducer(fails_with=[r"the mean of 1% and 1% is"]),
    kind="silent",
)
