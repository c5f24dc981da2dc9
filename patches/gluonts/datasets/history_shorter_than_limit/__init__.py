from compatshim import Gate, Patch, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary="generate_instances(max_history=n) ends in a bare AssertionError on a series that has fewer than n steps.",
    cause=(
        "It counts n steps back, and asserts that it is still within the series. The documentation calls n a maximum."
    ),
    change="Gives all the steps that there are.",
    workaround="Filtering out short series may stay.",
    targets=["gluonts.dataset.split"],
    symbols=["gluonts.dataset.split.to_positive_slice"],
    calls=["split", "TestTemplate.generate_instances"],
    gates=[Gate(GLUONTS)],
    symptoms=[Symptom(r"AssertionError", frames=["in to_positive_slice"])],
    kind="crash",
)
