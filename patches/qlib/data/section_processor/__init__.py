from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="ConfigSectionProcessor crashes on every handler's data.",
    cause=(
        "It drops a level of the rows where it means one of the columns. In 0.9.6, pandas 2 also doubles its datetime "
        "level."
    ),
    change=(
        "Drops the level of the columns, and keeps the rows' index. A newly built processor normalises KLOW2, KUP2 and "
        "the MAX columns once, where Qlib's patterns match them twice and leave mostly zeros."
    ),
    workaround="Delete your own copy of the processor. If it stays, it is used.",
    targets=["qlib.contrib.data.processor"],
    symbols=["ConfigSectionProcessor.__init__", "ConfigSectionProcessor._transform"],
    calls=["ConfigSectionProcessor.__call__", "DataHandlerLP"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"Can only use \.str accessor with Index, not MultiIndex", frames=["qlib/contrib/data/processor.py"])
    ],
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/1917"],
)
