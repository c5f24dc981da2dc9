from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A backtest with benchmark=None fails on data that lacks the index SH000300.",
    cause="None is passed on as no setting at all, so the report looks for its default benchmark.",
    change=(
        "The report then has no benchmark, and its column bench is empty. Data that has SH000300 is still compared "
        "with it."
    ),
    workaround="A stock that you name only to get past this may stay.",
    targets=["qlib.backtest"],
    symbols=["qlib.backtest.create_account_instance"],
    calls=["backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"The benchmark \['SH000300'\] does not exist", frames=["in create_account_instance"])],
    kind="crash",
)
