"""Looks for a Saturday, which is not in the calendar."""

from observed import report
from qlib.data.storage.file_storage import FileCalendarStorage

from compatshim.patches.qlib._toy import provide

provide()
try:
    FileCalendarStorage("day", future=False).index("2022-01-08")
except (IndexError, ValueError) as error:
    report(type(error).__name__)
