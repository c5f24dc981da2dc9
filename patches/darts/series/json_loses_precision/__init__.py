from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.to_json rounds values to ten decimal places, so very small ones become 0.",
    cause="darts writes and reads the numbers with pandas' defaults, which round.",
    change=(
        "Writes every digit of the numbers that would not come back, in the same layout, and has from_json read every "
        "digit. A text that loses nothing is as before."
    ),
    workaround=(
        "Delete the scaling that you do around to_json. If it stays, it does no harm. Write again the files that hold "
        "rounded values."
    ),
    targets=["darts.timeseries"],
    symbols=["TimeSeries.from_json", "TimeSeries.to_json"],
    calls=["TimeSeries.to_json", "TimeSeries.from_json"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the values came back as"]),
    kind="silent",
)
