from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.append_values and prepend_values raise IndexError for an empty array.",
    cause="With dates, darts asks the empty part for its first or last time.",
    change="Returns a copy of the series.",
    workaround="Nothing. Your own check for an empty array does no harm.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.append_values", "TimeSeries.prepend_values"],
    calls=["TimeSeries.append_values", "TimeSeries.prepend_values"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    symptoms=[Symptom(r"index (0|-1) is out of bounds for axis 0 with size 0", frames=["darts/timeseries.py"])],
    upstream=["https://github.com/unit8co/darts/pull/2522"],
    kind="crash",
)
