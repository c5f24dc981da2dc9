"""A subclass logs under the library's own name, under a name that ends like one, and on one rank alone.

Patches: pytorch_forecasting.ddp_val_loss
Launcher: ranks
Strikes: pytorch_forecasting.ddp_val_loss
"""

import lightning.pytorch as pl
import pytorch_forecasting as pf
from observed import report
from pytorch_forecasting_setup import TWO, dataset, tft


class Mine(pf.TemporalFusionTransformer):
    def validation_step(self, batch, batch_idx):
        log, size = super().validation_step(batch, batch_idx), len(batch[1][0])
        self.log("val_loss", log["loss"] * 2, on_step=False, on_epoch=True, prog_bar=True, batch_size=size)
        self.log("local_val_MAE", log["loss"], on_epoch=True, batch_size=size)
        if self.global_rank == 0:
            self.log("first_val_SMAPE", log["loss"], on_epoch=True, batch_size=size)
        return log


data, trainer = dataset(), pl.Trainer(**TWO)
(metrics,) = trainer.validate(tft(data, Mine), data.to_dataloader(False, 6), verbose=False)
report([metrics.get(name) for name in ("val_loss", "local_val_MAE", "first_val_SMAPE")])
