from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.from_group_dataframe crashes on an integer time_col with an integer freq, such as freq=1.",
    cause="darts makes a DatetimeIndex of the column, whatever it holds.",
    change="Gives those series an integer index. For a call without freq there is darts.group_times_of_1970.",
    workaround="Nothing. Making the column the frame's index works as before.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.from_group_dataframe"],
    calls=["TimeSeries.from_group_dataframe"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.31")],
    symptoms=[Symptom(r"Invalid frequency: \d+\s*$", frames=["darts/timeseries.py"])],
    upstream=["https://github.com/unit8co/darts/pull/2512"],
    kind="crash",
)
