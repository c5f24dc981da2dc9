"""Save a model, load it in each way, and resume its training."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

series = waves(1)[0]
options = {"n_epochs": 1, "work_dir": ".", "pl_trainer_kwargs": QUIET}
model = NLinearModel(6, 2, model_name="m", save_checkpoints=True, **options).fit(series, val_series=series)
model.save("model.pt")
require(NLinearModel.load("model.pt").predict(2) == model.predict(2), "the forecast changed")
NLinearModel(6, 2, **options).load_weights("model.pt")
resumed = NLinearModel.load_from_checkpoint("m", ".")
resumed.n_epochs = 2
resumed.fit(series, val_series=series)
require(resumed.epochs_trained == 2, "training did not resume")
