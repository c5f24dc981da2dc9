"""Validates two targets, with every rank reading all rows.

Patches: pytorch_forecasting.ddp_val_loss
Launcher: torchrun
"""

import lightning.pytorch as pl
import pytorch_forecasting as pf
from observed import report
from pytorch_forecasting_setup import TWO, sales, tft

frame = sales().assign(z=lambda rows: rows["y"] * 2)
data = pf.TimeSeriesDataSet(frame, "t", ["y", "z"], ["store"], max_encoder_length=6, time_varying_known_reals=["t"])
trainer = pl.Trainer(use_distributed_sampler=False, **TWO)
report(trainer.validate(tft(data), data.to_dataloader(False, 4), verbose=False))
