"""A prediction writer notes the series of each rank, and the script merges the parts.

Patches: darts.ddp_predict
Launcher: ranks
Strikes: darts.ddp_predict
"""

import pytorch_lightning as pl
import torch.distributed as dist
from darts_setup import TWO, linear, waves
from observed import report


class Writer(pl.callbacks.BasePredictionWriter):
    def __init__(self):
        super().__init__("batch_and_epoch")
        self.by_batch, self.at_the_end = [], []

    def write_on_batch_end(self, trainer, module, prediction, indices, *_):
        self.by_batch += indices

    def write_on_epoch_end(self, trainer, module, predictions, indices):
        self.at_the_end += [index for batch in indices[0] for index in batch]


model, writer, parts = linear().fit(waves(1)), Writer(), [None, None]
model.predict(2, waves(11), trainer=pl.Trainer(callbacks=[writer], **TWO))
dist.all_gather_object(parts, (writer.by_batch, writer.at_the_end))
report([sorted(first + second) for first, second in zip(*parts)])
