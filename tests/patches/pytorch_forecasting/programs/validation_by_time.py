"""Validates on all samples by the clock, and one rank is slow at one step.

Patches: pytorch_forecasting.ddp_val_loss
Launcher: ranks
Needs: lightning>=2.6
"""

from datetime import timedelta
from unittest import mock

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import TWO, dataset, tft

clock = [0.0]


class Skew(pl.Callback):
    def on_train_batch_end(self, trainer, model, outputs, batch, index):
        clock[0] += 5 if (index, trainer.global_rank) == (1, 1) else 0.1


data = dataset(length=30)
trainer = pl.Trainer(
    max_steps=4, val_check_interval=timedelta(seconds=4), callbacks=[Skew()], use_distributed_sampler=False, **TWO
)
with mock.patch("time.monotonic", lambda: clock[0]):
    trainer.fit(model := tft(data), data.to_dataloader(True, 4), data.to_dataloader(False, 22))
report(model)
