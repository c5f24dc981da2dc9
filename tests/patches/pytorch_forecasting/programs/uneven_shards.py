"""Trains for a number of steps on shards of unequal length, which share their encoders and their validation set.

Patches: pytorch_forecasting.global_embeddings pytorch_forecasting.ddp_val_loss
Launcher: ranks
"""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import TWO, dataset, sales, tft

trainer = pl.Trainer(max_steps=8, val_check_interval=2, use_distributed_sampler=False, num_sanity_val_steps=0, **TWO)
whole = dataset(length=26)
own = whole.from_dataset(whole, sales("ab"[trainer.global_rank], 20 + 6 * trainer.global_rank))
trainer.fit(model := tft(whole), own.to_dataloader(True, 4), whole.to_dataloader(False, 32))
report(trainer.global_step, model)
