"""A small network for the reproducers of GluonTS's checkpoints."""

from typing import Any

import torch
from gluonts.core.component import validated
from gluonts.torch.model.estimator import pl


class Network(pl.LightningModule):  # type: ignore[misc]
    """Saves its arguments in its checkpoints, as Lag-Llama does, and as GluonTS's own networks did before 0.17."""

    @validated()  # type: ignore[untyped-decorator]
    def __init__(self, distr_output: Any) -> None:
        super().__init__()
        self.save_hyperparameters()
        self.layer = torch.nn.Linear(2, 2)
