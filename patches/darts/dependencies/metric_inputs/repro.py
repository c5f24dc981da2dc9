"""Train on two targets and a covariate, and watch the squared error, which is also the loss."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.darts._toy import waves
from darts.models import NBEATSModel
from torchmetrics import MeanSquaredError

first, second, third = waves(3)
small = {"num_stacks": 1, "num_layers": 1, "layer_widths": 4, "n_epochs": 1, "pl_trainer_kwargs": dict(QUIET)}
model = NBEATSModel(6, 2, torch_metrics=MeanSquaredError(), **small)
logged = model.fit(first.stack(second), past_covariates=third).trainer.callback_metrics
require(logged["train_MeanSquaredError"].allclose(logged["train_loss"]), f"the metric is not the loss: {logged}")
