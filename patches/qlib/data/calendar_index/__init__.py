from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="FileCalendarStorage.index and remove crash on a day that is in the calendar.",
    cause="They compare a list with the day, as if the list were an array.",
    change="Looks the day up in the list.",
    workaround="Delete the array that you wrap the day in. If it stays, Qlib's own code runs.",
    targets=["qlib.data.storage.file_storage"],
    symbols=["FileCalendarStorage.index"],
    calls=["FileCalendarStorage.index", "FileCalendarStorage.remove"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"index 0 is out of bounds for axis 0 with size 0", frames=["qlib/data/storage/file_storage.py"])
    ],
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/2195"],
)
