from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="Evaluator's MAE_Coverage is wrong: a perfectly calibrated forecast scores 0.4.",
    cause=(
        "It compares the last quantile's coverage with every level. gluonts.ev.MAECoverage compares each with its own."
    ),
    change="Compares each level with its own coverage.",
    workaround="A computation of your own may stay.",
    targets=["gluonts.evaluation._base"],
    symbols=["Evaluator.get_aggregate_metrics"],
    calls=["Evaluator.__call__", "MultivariateEvaluator.__call__", "backtest_metrics"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"MAE_Coverage is"]),
    upstream=["https://github.com/awslabs/gluonts/pull/3336"],
    kind="silent",
)
