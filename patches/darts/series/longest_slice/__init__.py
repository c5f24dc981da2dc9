from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.longest_contiguous_slice can lose a point, pick the wrong stretch, keep the gaps or crash.",
    cause=(
        "It slices an integer index by label as if by position, measures stretches in time and not in points, and"
        " expects at least one gap and one stretch of two points."
    ),
    change=(
        "Returns the stretch with the most points. Where darts finds one of that length on dates, its choice stands."
    ),
    workaround="Nothing, unless you add the lost last point yourself: delete that.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.longest_contiguous_slice"],
    calls=["TimeSeries.longest_contiguous_slice"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(needs=["darts.daily_steps"], fails_with=["the wrong stretch of"]),
    kind="silent",
)
