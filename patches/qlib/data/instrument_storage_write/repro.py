"""Add a stock to a market."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.data.storage.file_storage import FileInstrumentStorage

provide(A=[10] * 5)
market = FileInstrumentStorage("all", "day")
market["B"] = [(WEEK[1], WEEK[2])]
require(market.data == {"A": [(WEEK[0], WEEK[4])], "B": [(WEEK[1], WEEK[2])]}, f"the stocks are {list(market.data)}")
