from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With a cumulative volume_threshold, a second backtest with the same executor silently trades less, or nothing."
    ),
    cause=(
        "The executor forgets what it has traded only on a later day than its last. A new executor gives the first "
        "result again."
    ),
    change="It also forgets when time goes back.",
    workaround="A new executor for each backtest may stay.",
    targets=["qlib.backtest.executor"],
    symbols=["SimulatorExecutor.collect_data"],
    calls=["backtest", "backtest_daily", "collect_data"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the two backtests bought"]),
    kind="silent",
)
