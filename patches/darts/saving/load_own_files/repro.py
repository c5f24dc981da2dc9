"""Fit a model, load its best checkpoint, and then save it and load it."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

series = waves(1)[0]
model = NLinearModel(6, 2, n_epochs=1, model_name="m", save_checkpoints=True, work_dir=".", pl_trainer_kwargs=QUIET)
expected = model.fit(series, val_series=series).predict(2)
require(NLinearModel.load_from_checkpoint("m", ".").predict(2, series) == expected, "the checkpoint differs")
model.save("model.pt")
require(NLinearModel.load("model.pt").predict(2) == expected, "the forecast changed")
