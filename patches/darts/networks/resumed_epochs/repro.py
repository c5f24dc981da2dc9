"""Train one epoch, load the checkpoint, and ask for one more."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

(series,) = waves(1)  # one batch an epoch
options = {"model_name": "m", "work_dir": ".", "save_checkpoints": True, "pl_trainer_kwargs": dict(QUIET)}
NLinearModel(4, 2, n_epochs=1, **options).fit(series)
model = NLinearModel.load_from_checkpoint("m", work_dir=".", best=False)
steps = model.fit(series, epochs=1).trainer.global_step
require(steps == 2, f"one epoch and one more make {steps}")
