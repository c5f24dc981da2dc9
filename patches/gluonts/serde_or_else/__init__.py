from compatshim import Gate, Patch, Reproducer, Symptom

from .. import BACKPORTS

PATCH = Patch(
    summary='From Python 3.11, a serde.dataclass with an OrElse default ends in "mutable default".',
    cause="dataclasses now refuses any default that has no hash, and OrElse has none.",
    change="Hashes an OrElse by its function. As on older Pythons, a value passed for such a field is ignored.",
    workaround="Delete your own OrElse.__hash__. If it stays, it does no harm.",
    targets=["gluonts.core.serde._dataclass"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"mutable default <class 'gluonts\.core\.serde\._dataclass\.OrElse'>", frames=["gluonts/core/serde/"])
    ],
    reproducer=Reproducer(may_skip=["needs Python 3.11"]),
    kind="crash",
)
