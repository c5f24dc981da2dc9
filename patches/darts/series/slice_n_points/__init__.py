from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="slice_n_points_after and slice_n_points_before crash on an integer index with a step, or near its ends.",
    cause="Given an integer, they look up n labels that are 1 apart, whatever the index is.",
    change="Takes up to n points by position, as for a timestamp. On dates, an integer is a position.",
    workaround="Delete your own slicing by position. If it stays, it does no harm.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.slice_n_points_after", "TimeSeries.slice_n_points_before"],
    calls=["TimeSeries.slice_n_points_after", "TimeSeries.slice_n_points_before"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    # The line in the traceback, because any lookup of a missing time gives the same message.
    symptoms=[Symptom(r"self\[pd\.RangeIndex\(start=(start_ts,|end_ts - n)", frames=["darts/timeseries.py"])],
    kind="crash",
)
