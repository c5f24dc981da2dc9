from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A backtest with NestedExecutor crashes if an ordered stock has no price during one inner step.",
    cause="The base price of that step is the average of no prices.",
    change="Leaves that step out of the order's base price.",
    workaround=(
        "Delete your own _get_base_vol_pri, or the prices that you filled in for it. Either works as before if it "
        "stays."
    ),
    targets=["qlib.backtest.report"],
    symbols=["Indicator._get_base_vol_pri"],
    calls=["backtest", "NestedExecutor.execute"],
    gates=[Gate(BACKPORTS, fixed="0.9.7")],
    symptoms=[Symptom(r"The indexes of self and other do not meet the requirements", frames=["in _get_base_vol_pri"])],
    reproducer=Reproducer(needs=["qlib.joblib_workers", "qlib.pandas3"]),
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/1677"],
)
