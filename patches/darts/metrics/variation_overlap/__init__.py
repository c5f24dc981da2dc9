from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "coefficient_of_variation divides by the mean of the whole actual series, not of the part that was forecast."
    ),
    cause="Only the error is limited to the times that both series have values for.",
    change="Takes the mean over those same times.",
    workaround="Delete your call of slice_intersect. If it stays, it does no harm.",
    targets=["darts.metrics.metrics"],
    symbols=["darts.metrics.metrics.coefficient_of_variation"],
    calls=["coefficient_of_variation"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2202"],
    reproducer=Reproducer(fails_with=["the coefficient is"]),
    kind="silent",
)
