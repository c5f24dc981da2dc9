from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary='TimeSeries.resample refuses method="backfill", which its documentation offers.',
    cause='It knows that method only as "bfill".',
    change="Accepts both names.",
    workaround='Nothing. "bfill" goes on working.',
    targets=["darts.timeseries"],
    symbols=["TimeSeries.resample"],
    calls=["TimeSeries.resample"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2207"],
    symptoms=[Symptom(r"Unknown method: backfill", frames=["darts/timeseries.py"])],
    kind="crash",
)
