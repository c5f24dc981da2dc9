"""Validates from a checkpoint that holds only the weights, which torch.load accepts by default."""

import lightning.pytorch as pl
import torch
from observed import report
from pytorch_forecasting_setup import QUIET, dataset, tft

model = tft(data := dataset("a", 10))
saved = {"state_dict": model.state_dict(), model.CHECKPOINT_HYPER_PARAMS_SPECIAL_KEY: {}}
torch.save({**saved, "pytorch-lightning_version": pl.__version__}, "weights.ckpt")
report(pl.Trainer(**QUIET).validate(model, data.to_dataloader(False, 8), ckpt_path="weights.ckpt", verbose=False))
