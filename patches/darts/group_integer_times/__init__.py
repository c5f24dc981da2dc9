from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.from_group_dataframe turns an integer time_col into nanoseconds of 1970.",
    cause="darts makes a DatetimeIndex of the column, whatever it holds.",
    change=(
        "Gives the series an integer index. Integers that are real dates in nanoseconds, or come with a date's freq, "
        "stay dates."
    ),
    workaround=(
        "Delete code that turns the dates of 1970 back into integers. Making the column the frame's index does no harm."
    ),
    targets=["darts.timeseries"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.31")],
    reproducer=Reproducer(fails_with=["the weeks start at 1970"]),
    upstream=["https://github.com/unit8co/darts/pull/2512"],
    kind="silent",
)
