"""Works around the synchronised sampler's crash with a subclass that shares out its own batches.

Patches: pytorch_forecasting.ddp_synchronized_sampler
Launcher: ranks
"""

import lightning.pytorch as pl
import torch
from _common import TWO, dataset, tft
from observed import report
from pytorch_forecasting.data.samplers import TimeSynchronizedBatchSampler
from torch.utils.data import SequentialSampler


class OwnShare(TimeSynchronizedBatchSampler):
    def __init__(self, sampler, **options):
        self.rank = getattr(sampler, "rank", 0)
        super().__init__(SequentialSampler(data), **options)

    def __iter__(self):
        batches = list(super().__iter__())
        return iter(batches[6 * self.rank :][:6])

    def __len__(self):
        return 6


data = dataset()
sampler = OwnShare(SequentialSampler(data), batch_size=2, shuffle=False)
loader = torch.utils.data.DataLoader(data, batch_sampler=sampler, collate_fn=data._collate_fn)
pl.Trainer(max_epochs=1, **TWO).fit(model := tft(data), loader)
report(model)
