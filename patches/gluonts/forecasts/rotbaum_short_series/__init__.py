from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="Rotbaum's TreePredictor fails on a series that is shorter than context_length.",
    cause="The window's negative start counts from the end of the series, and only the target is padded.",
    change="Uses the whole series, and pads each dynamic feature at the front with missing values.",
    workaround="Nothing. Series that you pad yourself are not touched.",
    targets=["gluonts.ext.rotbaum._preprocess"],
    symbols=["PreprocessOnlyLagFeatures.make_features"],
    calls=["TreePredictor.predict"],
    gates=[Gate(BACKPORTS, fixed="0.14.3")],
    symptoms=[Symptom(r"Feature shape mismatch, expected: \d+, got \d+", frames=["gluonts/ext/rotbaum/"])],
    upstream=["https://github.com/awslabs/gluonts/pull/3073"],
    reproducer=Reproducer(may_skip=["needs xgboost"]),
    kind="crash",
)
