from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "msse is 1 or NaN if a series' steps are below 1e-4, and so are mase and rmsse below 1e-8. Before 0.44 they "
        "raise an error."
    ),
    cause=(
        "Any scale below 1e-8 counts as zero. By their definition these scores don't depend on the units, and their "
        "documentation keeps that case for a constant or exactly seasonal series."
    ),
    change="Scores such a component in larger units, unless its steps are mere rounding beside its values.",
    workaround="Scoring in larger units may stay.",
    targets=["darts.metrics.metrics"],
    symbols=[
        *(f"darts.metrics.metrics.{name}" for name in ("ase", "sse", "rmsse", "_get_values_or_raise")),
        "darts.metrics.utils._get_values_or_raise",
    ],
    calls=["ase", "mase", "sse", "msse", "rmsse"],
    gates=[Gate(BACKPORTS, since="0.29")],
    symptoms=[Symptom(r"cannot use MASE with periodical signals", frames=["darts/metrics/"])],
    reproducer=Reproducer(fails_with=["in small units the score is"]),
    kind="silent",
)
