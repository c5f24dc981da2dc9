"""Watch R2 for one batch, and work it out from the loss, which is the squared error."""

from compatshim.kit.repro import QUIET, require
import numpy as np
from compatshim.patches.darts._toy import waves
from darts.models import DLinearModel
from torchmetrics import R2Score

(series,) = waves(1)
model = DLinearModel(6, 1, kernel_size=3, torch_metrics=R2Score(), n_epochs=1, pl_trainer_kwargs=dict(QUIET))
logged = model.fit(series).trainer.callback_metrics
expected = 1 - float(logged["train_loss"]) / series.values()[6:].var()
require(np.isclose(float(logged["train_R2Score"]), expected, atol=1e-4), f"R2 is not {expected}: {logged}")
