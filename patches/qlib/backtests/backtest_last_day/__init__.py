from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A backtest or PortAnaRecord that reaches the calendar's last day ends in an IndexError.",
    cause="A bar ends where the next one begins, and without a calendar of future days the last one has no next.",
    change="The last bar ends at midnight after the calendar's last day, and is traded like any other.",
    workaround=(
        "Delete the line that moves end_time back a day, or the day that you added to the calendar. Either works if "
        "it stays."
    ),
    targets=["qlib.backtest.utils"],
    symbols=["TradeCalendarManager.get_step_time"],
    calls=["backtest", "backtest_daily", "PortAnaRecord.generate", "TradeCalendarManager.get_step_time"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"index (\d+) is out of bounds for axis 0 with size \1\b", frames=["qlib/backtest/utils.py"])],
    reproducer=Reproducer(needs=["qlib.joblib_workers"]),
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/issues/2278", "https://github.com/microsoft/qlib/pull/2127"],
)
