"""Works around the unsynchronised val_loss by overriding log.

Launcher: ranks
"""

import lightning.pytorch as pl
import pytorch_forecasting as pf
from observed import report
from pytorch_forecasting_setup import TWO, dataset, tft


class Synced(pf.TemporalFusionTransformer):
    def log(self, *args, **kwargs):
        super().log(*args, sync_dist=not self.training, **kwargs)


data, trainer = dataset(), pl.Trainer(max_epochs=1, **TWO)
trainer.fit(tft(data, Synced), data.to_dataloader(True, 6), data.to_dataloader(False, 5))
report(trainer.callback_metrics)
