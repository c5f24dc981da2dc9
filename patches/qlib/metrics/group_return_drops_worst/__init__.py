from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "model_performance_graph silently leaves the worst-scored stocks out of its groups, unless N divides their "
        "number."
    ),
    cause=(
        "It rounds the size of a group down. Its documentation defines the groups by the ratio of a stock's rank, "
        "with the last up to 100%."
    ),
    change="Groups the stocks by that ratio, which also changes the long-short and long-average curves.",
    workaround="Code that trims each day to a multiple of N stocks may stay.",
    targets=["qlib.contrib.report.analysis_model.analysis_model_performance"],
    symbols=["qlib.contrib.report.analysis_model.analysis_model_performance._group_return"],
    calls=["model_performance_graph"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(may_skip=["needs plotly and statsmodels"], fails_with=[r"the second group returns"]),
    kind="silent",
)
