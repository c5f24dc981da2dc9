"""Load a model whose file was written as all releases but 0.33 write it."""

from compatshim.kit.repro import QUIET, require
import os
import tempfile
import torch
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # the files are this script's own
model = NLinearModel(4, 1, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(waves(1)[0])
with tempfile.TemporaryDirectory() as folder:
    model.save(f"{folder}/model.pt")
    torch.save(model, f"{folder}/model.pt")
    loaded = NLinearModel.load(f"{folder}/model.pt")
    require(loaded.predict(1) == model.predict(1), "the loaded model forecasts something else")
