"""Train for two epochs, of which the first scores best, with a callback that monitors nothing listed first."""

from compatshim.kit.repro import QUIET, require
import inspect
import os
import tempfile

import torch
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel
from pytorch_lightning.callbacks import ModelCheckpoint

if "load_best" not in inspect.signature(NLinearModel.fit).parameters:
    raise SystemExit  # a release without the option has no bug
os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # the files are this script's own
(series,) = waves(1)
with tempfile.TemporaryDirectory() as folder:
    latest, best = ModelCheckpoint(f"{folder}/latest"), ModelCheckpoint(f"{folder}/best", monitor="step", mode="min")
    options = {**QUIET, "callbacks": [latest, best], "enable_checkpointing": True}
    model = NLinearModel(4, 1, n_epochs=2, pl_trainer_kwargs=options).fit(series, val_series=series, load_best=True)
    saved = torch.load(model.trainer.checkpoint_callbacks[1].best_model_path)
is_best = torch.equal(model.model.layer.weight, saved["state_dict"]["layer.weight"])
require(saved["epoch"] == 0 and is_best, "the loaded weights are those of epoch 1")
