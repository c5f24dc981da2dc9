"""Fine-tunes a trained model under DDP, where each rank has other new stores.

Patches: pytorch_forecasting.global_embeddings
Launcher: ranks
"""

import lightning.pytorch as pl
from _common import QUIET, TWO, dataset, tft
from observed import report

data = dataset("ab")
pl.Trainer(max_steps=1, devices=1, **QUIET).fit(model := tft(data), data.to_dataloader(True, 8))
trainer = pl.Trainer(max_steps=2, use_distributed_sampler=False, **TWO)
own = dataset(["wx", "yz"][trainer.global_rank])
trainer.fit(model, own.to_dataloader(True, 8))
report(model, own.data["categoricals"], own.data["reals"])
