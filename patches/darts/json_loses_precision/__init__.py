from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.to_json rounds values to ten decimal places, so very small ones become 0.",
    cause="darts writes and reads the numbers with pandas' defaults, which round.",
    change=(
        "Writes every digit, in the same layout, and has from_json read every digit. It is opt-in because it changes "
        "the text that a script writes."
    ),
    workaround=(
        "Delete the scaling that you do around to_json. If it stays, it does no harm. Write again the files that hold "
        "rounded values."
    ),
    targets=["darts.timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    reproducer=Reproducer(fails_with=["the values came back as"]),
    kind="silent",
    default=False,
)
