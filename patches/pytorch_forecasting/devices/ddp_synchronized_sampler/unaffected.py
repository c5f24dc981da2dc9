"""Works around the synchronised sampler's crash with a subclass that shares out its own batches.

Launcher: ranks
"""

import lightning.pytorch as pl
import torch
from observed import report
from pytorch_forecasting.data.samplers import TimeSynchronizedBatchSampler
from pytorch_forecasting_setup import TWO, dataset, tft
from torch.utils.data import SequentialSampler


class OwnShare(TimeSynchronizedBatchSampler):
    def __init__(self, sampler, **options):
        self.rank = getattr(sampler, "rank", 0)
        super().__init__(SequentialSampler(data), **options)

    def __iter__(self):
        return iter(list(super().__iter__())[self.rank :: 2])


data = dataset(length=24)
sampler = OwnShare(SequentialSampler(data), batch_size=2, shuffle=False)
loader = torch.utils.data.DataLoader(data, batch_sampler=sampler, collate_fn=data._collate_fn)
pl.Trainer(max_steps=4, **TWO).fit(model := tft(data), loader)
report(model)
