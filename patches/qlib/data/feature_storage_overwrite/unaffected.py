"""Writes just past the last value, and into a new file."""

from observed import report
from qlib.data.storage.file_storage import FileFeatureStorage

from compatshim.patches.qlib._toy import provide

provide(A=[10] * 5)
for field in ("close", "open"):
    storage = FileFeatureStorage("A", field, "day")
    storage.write([11], index=5)
    report(storage.data)
