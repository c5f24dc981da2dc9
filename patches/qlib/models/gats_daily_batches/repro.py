"""Batch a week of two stocks, whose one feature is the day of the month."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, ranking
from qlib.contrib.model.pytorch_gats_ts import DailyBatchSampler
from qlib.data.dataset import TSDataSampler

frame = ranking("A", "B").to_frame("day")
frame["day"] = frame.index.get_level_values("datetime").day.astype(float)
data = TSDataSampler(frame, WEEK[0], WEEK[-1], step_len=1)
days = [[int(data[row].item()) for row in batch] for batch in DailyBatchSampler(data)]
require(days == [[day, day] for day in WEEK.day], f"the batches hold the days {days}")
