"""Trains as the reproducer does, with a metric that doesn't flatten its tensors with view."""

from darts.models import NBEATSModel
from darts_setup import QUIET, waves
from observed import report
from torchmetrics import MeanAbsolutePercentageError

first, second, third = waves(3, 9)
small = {"num_stacks": 1, "num_layers": 1, "layer_widths": 4, "n_epochs": 1, "pl_trainer_kwargs": dict(QUIET)}
model = NBEATSModel(6, 2, torch_metrics=MeanAbsolutePercentageError(), random_state=0, **small)
report(model.fit(first.stack(second), past_covariates=third).trainer.callback_metrics, model.model)
