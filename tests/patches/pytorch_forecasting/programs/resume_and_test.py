"""Resumes training from a checkpoint in a new model, and then tests from it.

Patches: pytorch_forecasting.global_embeddings pytorch_forecasting.reload_own_checkpoint
Patches: pytorch_forecasting.load_own_files
"""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import QUIET, dataset, tft

data, first = dataset(), pl.Trainer(max_epochs=1, **QUIET)
loader = data.to_dataloader(False, 12)
first.fit(tft(data), loader)
first.save_checkpoint("first.ckpt")
second = pl.Trainer(max_epochs=2, **QUIET)
second.fit(model := tft(data), loader, ckpt_path="first.ckpt")
report(model, second.test(tft(data), loader, ckpt_path="first.ckpt", verbose=False))
