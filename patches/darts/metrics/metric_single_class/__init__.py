from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="accuracy, f1 and the like take the probability of a sole class for the predicted label.",
    cause=(
        "They tell probabilities from labels by the number of components, which is the same if each target has "
        "one class."
    ),
    change='Also recognises probabilities by their names, such as "sales_p0".',
    workaround="Nothing. Predicted labels and samples are read as before.",
    targets=["darts.metrics.utils"],
    symbols=["darts.metrics.utils._get_values"],
    calls=["accuracy", "precision", "recall", "f1", "confusion_matrix"],
    gates=[Gate(BACKPORTS, since="0.37", fixed="0.48")],
    reproducer=Reproducer(fails_with=["the accuracy is 0"]),
    kind="silent",
)
