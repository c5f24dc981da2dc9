from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS
from .._fitted import PROCESSING_SYMBOLS, TARGETS

PATCH = Patch(
    summary="ConfigSectionProcessor crashes on every handler's data.",
    cause=(
        "It drops a level of the rows where it means one of the columns. In 0.9.6, pandas 2 also doubles its datetime "
        "level."
    ),
    change=(
        "Drops the level of the columns, and keeps the rows' index. A newly built processor normalises KLOW2, KUP2 and "
        "the MAX columns once, where Qlib's patterns match them twice and leave mostly zeros. A model from compatshim "
        "0.2.0 still gets those, also from a dataset that is built anew."
    ),
    workaround="Delete your own copy of the processor. If it stays, it is used.",
    targets=["qlib.contrib.data.processor", *TARGETS],
    symbols=["ConfigSectionProcessor.__init__", "ConfigSectionProcessor._transform", *PROCESSING_SYMBOLS],
    calls=["ConfigSectionProcessor.__call__", "DataHandlerLP"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"Can only use \.str accessor with Index, not MultiIndex", frames=["qlib/contrib/data/processor.py"])
    ],
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/1917"],
)
