from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="brinson_pa can't find the benchmark's weights: No such file or directory: 'day'.",
    cause="It passes its frequency in the place of the file's path.",
    change="Reads raw/AIndexMembers/weights.csv in the data folder of that frequency.",
    workaround=(
        "Delete your copy of the weights in a file named day, or your own get_benchmark_weight. Either is used if it "
        "stays."
    ),
    targets=["qlib.backtest.profit_attribution"],
    symbols=["qlib.backtest.profit_attribution.brinson_pa", "qlib.backtest.profit_attribution.get_benchmark_weight"],
    calls=["brinson_pa"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"No such file or directory: '\d*(day|min)'", frames=["qlib/backtest/profit_attribution.py"])],
    reproducer=Reproducer(needs=["qlib.joblib_workers", "qlib.pandas3"]),
    kind="crash",
)
