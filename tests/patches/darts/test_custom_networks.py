"""Patches: darts.custom_rnn darts.dropout_in_training darts.load_subclass
Needs: darts>=0.27 darts<0.27.1
"""

import torch
from darts.models import RNNModel
from darts.models.forecasting import rnn_model
from darts.utils.torch import MonteCarloDropout

from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

(SERIES,) = waves(1)
DROPPED = []


class _RNNModule(rnn_model._RNNModule):
    """It has the name of darts' own, and the same weights."""

    def __init__(self, **options):
        super().__init__(**{**options, "name": "GRU"})
        self.noise = MonteCarloDropout(0.5)

    def forward(self, *args, **kwargs):
        DROPPED.append((self.training, bool(self.noise(torch.ones(64)).eq(0).any())))
        output, state = super().forward(*args, **kwargs)
        return output + 1, state


def test_a_custom_rnn_trains_with_dropout_and_loads_as_itself(patched):
    options = {"model_name": "saved", "work_dir": ".", "save_checkpoints": True, "pl_trainer_kwargs": dict(QUIET)}
    model = RNNModel(4, _RNNModule, training_length=6, n_epochs=1, **options).fit(SERIES, val_series=SERIES)
    assert set(DROPPED) == {(True, True), (False, False)}
    model.save("model.pt")
    for loaded in (RNNModel.load("model.pt"), RNNModel.load_from_checkpoint("saved", ".")):
        assert loaded.predict(2, SERIES) == model.predict(2, SERIES)
