from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A class under serde.dataclass(...), with parentheses, can't be instantiated.",
    cause="That form drops its options and makes the class frozen, which its own constructor then trips over.",
    change="Passes the options on. frozen=True still fails.",
    workaround="Nothing. The decorator without parentheses does no harm.",
    targets=["gluonts.core.serde._dataclass"],
    symbols=["gluonts.core.serde._dataclass.dataclass"],
    calls=["dataclass"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"cannot assign to field '__init_kwargs__'", frames=["gluonts/core/serde/"])],
    kind="crash",
)
