"""Save a subclass of a model, and load it."""

from compatshim.kit.repro import QUIET, require
import inspect
import os
import tempfile

from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # the files are this script's own


class Mine(NLinearModel):  # type: ignore[misc]
    pass


model = Mine(4, 1, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(waves(1)[0])
trust = {"trusted": True} if "trusted" in inspect.signature(Mine.load).parameters else {}
with tempfile.TemporaryDirectory() as folder:
    model.save(f"{folder}/model.pt")
    loaded = Mine.load(f"{folder}/model.pt", **trust)
require(loaded.predict(1) == model.predict(1), "the loaded model forecasts differently")
