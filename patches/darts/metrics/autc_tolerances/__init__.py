from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="autc gives a wrong area, or crashes, with min_tolerance, max_tolerance or step.",
    cause="It measures the curve at the default tolerances, and integrates it over the ones that were asked for.",
    change="Measures the curve at the tolerances that were asked for.",
    workaround="Nothing. The default tolerances give the same score as before.",
    targets=["darts.metrics.metrics"],
    symbols=["darts.metrics.metrics._get_tolerance_levels", "darts.metrics.metrics.autc"],
    calls=["autc"],
    gates=[Gate(BACKPORTS, since="0.41", fixed="0.48")],
    reproducer=Reproducer(fails_with=["the area is 0.1"]),
    kind="silent",
)
