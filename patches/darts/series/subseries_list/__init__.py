from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="extract_subseries returns a bare series, not a list, if values are missing but no whole row is.",
    cause="One early return lacks its brackets. A loop over the result then gets single time steps.",
    change="Returns a list of that one series.",
    workaround=(
        "Delete your check for a bare TimeSeries. If it stays, it does no harm. Code that always expects one must"
        " take the first item."
    ),
    targets=["darts.utils.missing_values"],
    symbols=["darts.utils.missing_values.extract_subseries"],
    calls=["extract_subseries"],
    gates=[Gate(BACKPORTS, fixed="0.47")],
    upstream=["https://github.com/unit8co/darts/pull/3184"],
    reproducer=Reproducer(fails_with=["the lengths are"]),
    kind="silent",
)
