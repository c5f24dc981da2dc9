"""Batches a single stock."""

from observed import report
from qlib.contrib.model.pytorch_gats_ts import DailyBatchSampler
from qlib.data.dataset import TSDataSampler

from compatshim.patches.qlib._toy import WEEK, ranking

data = TSDataSampler(ranking("A").to_frame("score"), WEEK[0], WEEK[-1], step_len=1)
report(list(DailyBatchSampler(data)), data.get_index())
