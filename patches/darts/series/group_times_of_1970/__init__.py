from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="Without freq, TimeSeries.from_group_dataframe turns an integer time_col into nanoseconds of 1970.",
    cause="darts makes a DatetimeIndex of the column, whatever it holds.",
    change=(
        "Gives the series an integer index, unless the numbers are real dates in nanoseconds. With a freq such as "
        '"D", which would lose rows of those series, it raises an error.'
    ),
    workaround=(
        "Delete code that turns the dates of 1970 back into integers. Check each split_before(80) and its like: the "
        "integer was a position, and is now a label."
    ),
    targets=["darts.timeseries"],
    symbols=["TimeSeries.from_group_dataframe"],
    calls=["TimeSeries.from_group_dataframe"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.31")],
    upstream=["https://github.com/unit8co/darts/pull/2512"],
    reproducer=Reproducer(fails_with=["the weeks start at 1970"]),
    kind="silent",
)
