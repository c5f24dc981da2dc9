"""Trains without dropout by freezing the blocks that have it, then samples with it and calls the network directly.

Needs: darts>=0.27 darts<0.29
"""

import pytorch_lightning as pl
import torch
from darts.models import TCNModel
from darts_setup import QUIET, waves
from observed import report


class Freeze(pl.Callback):
    def on_train_batch_start(self, trainer, network, batch, index):
        network.res_blocks.p = torch.ones(2)  # not a dropout rate
        network.res_blocks.eval()
        network.set_mc_dropout(False)

    def on_validation_start(self, trainer, network):
        network.set_mc_dropout(True)


(series,) = waves(1)
model = TCNModel(6, 2, dropout=0.5, n_epochs=2, random_state=0, pl_trainer_kwargs={**QUIET, "callbacks": [Freeze()]})
report(model.fit(series, val_series=series).trainer.callback_metrics)
report(model.predict(2, num_samples=3, mc_dropout=True), model.predict(2), model.model((torch.ones(1, 6, 1), None)))
