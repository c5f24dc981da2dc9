from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import PANDAS

from ... import DARTS

PATCH = Patch(
    summary="With pandas 3, from_csv, from_json, from_dataframe and from_group_dataframe refuse dates as text.",
    cause="Text has a type of its own, which NumPy can't read, and read_json takes every string for a path.",
    change="Hands darts the time column as Python objects, and the JSON as a stream. Your frame is not changed.",
    workaround="Delete your conversion of the time column. If it stays, it does no harm.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.from_dataframe", "TimeSeries.from_group_dataframe", "TimeSeries.from_json"],
    calls=[
        "TimeSeries.from_csv",
        "TimeSeries.from_dataframe",
        "TimeSeries.from_group_dataframe",
        "TimeSeries.from_json",
    ],
    gates=[Gate(DARTS, fixed="0.38"), Gate(PANDAS, since="3.0")],
    symptoms=[
        Symptom(r"Cannot interpret '<StringDtype", frames=["darts/timeseries.py"]),
        Symptom(r"""(File |File name too long: ')\{"columns":""", frames=["darts/timeseries.py"]),
    ],
    kind="crash",
    for_dependencies=True,
)
