from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="The maximum drawdown leaves out a loss on the first day: losing half at once gives 0.",
    cause=(
        "The running peak starts after the first return, and not at the starting capital. A leading return of 0 gives "
        "another result."
    ),
    change=(
        "Counts the starting capital as the first peak, in risk_analysis, get_max_drawdown_from_series and the "
        "report's graph."
    ),
    workaround="A return of 0 that you put first may stay.",
    targets=[
        "qlib.contrib.evaluate",
        Target("qlib.contrib.evaluate_portfolio", "mend_portfolio"),
        Target("qlib.contrib.report.analysis_position.report", "mend_graph"),
    ],
    symbols=[
        "qlib.contrib.evaluate.risk_analysis",
        "qlib.contrib.evaluate_portfolio.get_max_drawdown_from_series",
        "qlib.contrib.report.analysis_position.report._calculate_mdd",
    ],
    calls=["risk_analysis", "get_max_drawdown_from_series", "report_graph", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the drawdown is"]),
    kind="silent",
)
