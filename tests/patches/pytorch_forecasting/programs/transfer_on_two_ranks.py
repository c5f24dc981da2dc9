"""Fine-tunes a trained model under DDP, on new stores that Lightning's sampler shares out.

Patches: pytorch_forecasting.global_embeddings
Launcher: ranks
"""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import QUIET, TWO, dataset, tft

data = dataset("ab")
pl.Trainer(max_steps=1, devices=1, **QUIET).fit(model := tft(data), data.to_dataloader(True, 8))
trainer = pl.Trainer(max_steps=2, **TWO)
own = dataset("xy")
trainer.fit(model, own.to_dataloader(True, 8))
report(model, own.data["categoricals"], own.data["reals"])
