"""Finishes a run of two epochs that stopped after the first.

From Lightning 2.6 it would meet darts.last_checkpoint.

Needs: pytorch-lightning<2.6
"""

from darts.models import NLinearModel
from observed import report

from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

(series,) = waves(1)  # one batch an epoch
options = {
    "model_name": "m",
    "work_dir": ".",
    "save_checkpoints": True,
    "pl_trainer_kwargs": {**QUIET, "enable_checkpointing": True},
}
NLinearModel(4, 2, n_epochs=2, random_state=0, **options).fit(series, epochs=1)
model = NLinearModel.load_from_checkpoint("m", work_dir=".", best=False)
report(model.fit(series).trainer.global_step, model.model)
