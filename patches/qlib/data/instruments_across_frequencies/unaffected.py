"""Has the same stocks in both folders, and lists them for a frequency without a folder too."""

from observed import report
from qlib.data import D

from compatshim.patches.qlib._toy import provide_two_frequencies

provide_two_frequencies(by_day="AB", by_minute="AB")
report([D.list_instruments(D.instruments("all"), freq=freq) for freq in ("day", "1min", "week")])
