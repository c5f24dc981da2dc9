"""A subclass logs val_loss itself, as in any Lightning tutorial.

Patches: pytorch_forecasting.ddp_val_loss
Launcher: python
"""

import lightning.pytorch as pl
import pytorch_forecasting as pf
from observed import report
from pytorch_forecasting_setup import TWO, dataset, tft


class Mine(pf.TemporalFusionTransformer):
    def validation_step(self, batch, batch_idx):
        x, y = batch
        self.log("val_loss", self.loss(self(x)["prediction"], y), on_epoch=True, prog_bar=True, batch_size=len(y[0]))


pl.seed_everything(0)
data, trainer = dataset(), pl.Trainer(max_epochs=1, **TWO)
trainer.fit(tft(data, Mine), data.to_dataloader(True, 6), data.to_dataloader(False, 6))
report(trainer.callback_metrics["val_loss"])
