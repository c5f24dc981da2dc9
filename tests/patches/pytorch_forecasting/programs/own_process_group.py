"""Starts the process group itself, with the default backend, and validates on all rows on every rank.

Patches: pytorch_forecasting.ddp_val_loss pytorch_forecasting.global_embeddings
Launcher: ranks
Needs: torch>=2.1
"""

import lightning.pytorch as pl
import torch.distributed as dist
from observed import report
from pytorch_forecasting_setup import TWO, dataset, tft

dist.init_process_group()
data, trainer = dataset(), pl.Trainer(max_epochs=1, use_distributed_sampler=False, **TWO)
trainer.fit(model := tft(data), data.to_dataloader(True, 8), data.to_dataloader(False, 7))
report(trainer.callback_metrics, model)
