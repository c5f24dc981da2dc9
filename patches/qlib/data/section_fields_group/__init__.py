from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from .._fitted import PROCESSING_SYMBOLS, TARGETS

PATCH = Patch(
    summary="ConfigSectionProcessor silently ignores fields_group, and normalises every group of columns.",
    cause="Its constructor stores None in place of the argument.",
    change=(
        "Stores the argument. In a subclass with its own __call__ or _transform, only Qlib's _transform sees it. A "
        "saved processor is left as it is. A model that is fitted on features which this spares loads only with the "
        "patch, and an older one keeps its features."
    ),
    workaround="Delete the line that sets the processor's fields_group. If it stays, its value is used.",
    targets=["qlib.contrib.data.processor", *TARGETS],
    symbols=["ConfigSectionProcessor.__init__", "ConfigSectionProcessor._transform", *PROCESSING_SYMBOLS],
    calls=["ConfigSectionProcessor.__call__", "DataHandlerLP"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(needs=["qlib.section_processor"], fails_with=["outside the group was changed"]),
    kind="silent",
    changes_features=True,
)
