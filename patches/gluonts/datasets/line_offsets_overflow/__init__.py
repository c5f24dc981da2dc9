from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="In a JSON Lines file over 32 KiB, an index or a slice gives another series, or an error.",
    cause="The lines' offsets are kept in 16 bits unless the last line alone is long. Reading from the start is right.",
    change="Keeps them in 64 bits.",
    workaround="Reading the file into a list may stay.",
    targets=["gluonts.dataset.jsonl"],
    symbols=["JsonLinesFile._line_starts", "JsonLinesFile.__getitem__"],
    calls=["JsonLinesFile.__getitem__"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"line 1030 is"]),
    kind="silent",
)
