"""Find Wednesday in a week's calendar, and remove it."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide
from qlib.data.storage.file_storage import FileCalendarStorage

provide()
calendar = FileCalendarStorage("day", future=False)
require(calendar.index("2022-01-05") == 2, "Wednesday is not the third day")
calendar.remove("2022-01-05")
require(calendar[1:3] == ["2022-01-04", "2022-01-06"], "another day was removed")
