from compatshim import Gate, Patch, Symptom

from ... import DARTS

PATCH = Patch(
    summary="series[[-3, -2, -1]] crashes on a series with an integer index.",
    cause="The new index is cut with a slice, whose stop is then 0.",
    change="Counts the positions from the start first.",
    workaround="A slice may stay.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.__getitem__"],
    calls=["TimeSeries.__getitem__"],
    gates=[Gate(DARTS, fixed="0.36")],
    symptoms=[Symptom(r"conflicting sizes for dimension '\w+': .*length 0 on", frames=["darts/timeseries.py"])],
    kind="crash",
)
