from compatshim import Gate, Patch, Reproducer, Symptom

from ... import GLUONTS

PATCH = Patch(
    summary="From Python 3.11, serde.dataclass refuses an OrElse default.",
    cause="OrElse can't be hashed, and dataclasses now take every such default for a mutable one.",
    change="Gives it a hash.",
    workaround="A subclass with a hash of its own may stay.",
    targets=["gluonts.core.serde._dataclass"],
    symbols=["OrElse.__hash__", "gluonts.core.serde._dataclass._dataclass"],
    calls=["dataclass"],
    gates=[Gate(GLUONTS)],
    symptoms=[Symptom(r"mutable default <class 'gluonts\.core\.serde\._dataclass\.OrElse'>")],
    reproducer=Reproducer(may_skip=["needs Python 3.11"]),
    kind="crash",
)
