"""Ask a sampler of the stocks A and C for B."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, ranking
from contextlib import suppress

from qlib.data.dataset import TSDataSampler

sampler = TSDataSampler(ranking("A", "C").to_frame("score"), WEEK[0], WEEK[-1], step_len=2)
with suppress(KeyError):
    require(False, f"B has the window {sampler[WEEK[2], 'B'].tolist()}")
