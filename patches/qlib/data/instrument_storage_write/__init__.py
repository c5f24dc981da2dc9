from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "Any write to FileInstrumentStorage silently reorders the file's columns, so that none of its stocks can be "
        "read."
    ),
    cause="It writes the file twice, and the second time with the stock last. Its reader expects the stock first.",
    change="Puts the stock first. A file that was spoilt earlier stays as it is.",
    workaround="Delete your step that reorders the file's columns after a write. If it stays, it spoils the file.",
    targets=["qlib.data.storage.file_storage"],
    symbols=["FileInstrumentStorage._write_instrument"],
    calls=["FileInstrumentStorage.update", "FileInstrumentStorage.__setitem__", "FileInstrumentStorage.__delitem__"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the stocks are"]),
    kind="silent",
)
