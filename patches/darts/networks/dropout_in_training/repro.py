"""Train with dropout, and note in which stages the layers change what passes through them."""

from compatshim.kit.repro import QUIET, require
from typing import Any
import torch
from compatshim.patches.darts._toy import waves
from darts.models import TCNModel

(series,) = waves(1)
model = TCNModel(6, 2, dropout=0.5, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))
stages: set[str] = set()


def watch(layer: Any, inputs: Any, output: Any) -> None:
    if isinstance(layer, torch.nn.Dropout) and not output.equal(inputs[0]):
        stages.add("training" if torch.is_grad_enabled() else "evaluation")


torch.nn.modules.module.register_module_forward_hook(watch)
model.fit(series, val_series=series).predict(2)
require(stages == {"training"}, f"dropout acted in {sorted(stages)}, and should in training alone")
