from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "If a negative offset reaches before a short series' start, its test windows wrap round to its end, and are "
        "scored twice."
    ),
    cause="The position stays negative, and is counted from the end again. The training part of the same split raises.",
    change="Stops with an error that names the series.",
    workaround="Filtering out short series may stay.",
    targets=["gluonts.dataset.split"],
    symbols=["OffsetSplitter.test_pair"],
    calls=["split", "TestTemplate.generate_instances"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"the labels are"]),
    kind="silent",
)
