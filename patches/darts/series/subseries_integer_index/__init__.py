from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="extract_subseries loses points, or returns the wrong ones, on a series with an integer index.",
    cause="It slices by labels with the end included, but integers slice by position with the end left out.",
    change="Cuts the series at the positions of its gaps.",
    workaround="Delete the conversion to dates. If it stays, it does no harm.",
    targets=["darts.utils.missing_values"],
    symbols=["darts.utils.missing_values.extract_subseries"],
    calls=["extract_subseries"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the parts are"]),
    kind="silent",
)
