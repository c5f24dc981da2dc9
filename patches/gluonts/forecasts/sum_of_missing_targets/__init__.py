from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="MultivariateEvaluator's m_sum metrics count a missing target as 0, so a perfect forecast has an error.",
    cause=(
        "pandas skips NaN as it adds the targets, and the forecasts are added whole. The documentation says that "
        "missing targets are ignored."
    ),
    change="Counts a step as missing if a dimension is, unless the function itself skips NaN.",
    workaround="Blanking such steps yourself may stay.",
    targets=["gluonts.evaluation._base"],
    symbols=["MultivariateEvaluator.extract_aggregate_target"],
    calls=["MultivariateEvaluator.__call__"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"a perfect forecast has an error of"]),
    kind="silent",
)
