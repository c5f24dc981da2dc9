"""Prepare the first two days of a week, from a handler that stores its data by stock."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, ranking
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP
from qlib.data.dataset.loader import StaticDataLoader
from qlib.data.dataset.processor import HashStockFormat

frame = ranking("A", "B").to_frame("score")
handler = DataHandlerLP(data_loader=StaticDataLoader(frame), infer_processors=[HashStockFormat()])
days = DatasetH(handler, {"train": (WEEK[0], WEEK[1])}).prepare("train").index.unique("datetime")
require(list(days) == list(WEEK[:2]), f"the segment of two days has {len(days)}")
