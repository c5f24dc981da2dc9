"""Removes a market's only stock."""

from observed import report
from qlib.data.storage.file_storage import FileInstrumentStorage

from compatshim.patches.qlib._toy import provide

provide(A=[10] * 5)
market = FileInstrumentStorage("all", "day")
del market["A"]
report(market.uri.read_bytes())
