from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="serde.dataclass ignores a value that is passed for a field whose default is an OrElse.",
    cause="It always calls the function, which by its documentation is for when no value was passed.",
    change=(
        "Keeps the value, in classes that are defined once the patch is on. Objects that were saved earlier hold the "
        "computed value, so they load as they were."
    ),
    workaround=(
        "Setting the field afterwards may stay. dataclasses.replace passes every field, so it now keeps such a value "
        "where it computed it again."
    ),
    targets=["gluonts.core.serde._dataclass"],
    symbols=["OrElse._call", "gluonts.core.serde._dataclass._dataclass"],
    calls=["dataclass"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["a context of 10 became"]),
    kind="silent",
)
