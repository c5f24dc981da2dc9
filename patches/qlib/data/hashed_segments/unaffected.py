"""Fetches everything, one stock, and one stock's days."""

from observed import report
from qlib.data.dataset.handler import DataHandlerLP
from qlib.data.dataset.loader import StaticDataLoader
from qlib.data.dataset.processor import HashStockFormat

from compatshim.patches.qlib._toy import WEEK, ranking

frame = ranking("A", "B").to_frame("score")
handler = DataHandlerLP(data_loader=StaticDataLoader(frame), infer_processors=[HashStockFormat()])
report(handler.fetch(), handler.fetch("A", level="instrument"), handler.fetch((slice(*WEEK[:2]), "B"), level=None))
