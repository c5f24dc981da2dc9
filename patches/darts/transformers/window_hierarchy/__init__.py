from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.window_transform and WindowTransformer crash on a series that has a hierarchy.",
    cause="The result has new component names, and is given the hierarchy of the old ones.",
    change="Renames the hierarchy if one transform replaces every component. Otherwise the result has none.",
    workaround="Delete your call of with_hierarchy(None). If it stays, it does no harm.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.window_transform"],
    calls=["TimeSeries.window_transform", "WindowTransformer.transform"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2207"],
    symptoms=[Symptom(r"The keys of the hierarchy must be time series components", frames=["darts/timeseries.py"])],
    kind="crash",
)
