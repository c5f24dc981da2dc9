"""A callback sets a data module's batch size, and its train_dataloader reads the optimizer.

Patches: pytorch_forecasting.global_embeddings pytorch_forecasting.ddp_unused_parameters
Launcher: ranks
Strikes: pytorch_forecasting.ddp_val_loss
"""

import lightning.pytorch as pl
import torch
from observed import report
from pytorch_forecasting_setup import TWO, dataset, tft


class Data(pl.LightningDataModule):
    batch_size = 16

    def train_dataloader(self):
        report(self.trainer.optimizers[0].param_groups[0]["lr"])
        return data.to_dataloader(True, self.batch_size)

    def val_dataloader(self):
        return data.to_dataloader(False, 12)


class SplitGlobalBatch(pl.Callback):
    def on_fit_start(self, trainer, model):
        trainer.datamodule.batch_size = 8 // trainer.world_size


pl.seed_everything(0)
data = dataset()
trainer = pl.Trainer(max_epochs=2, reload_dataloaders_every_n_epochs=1, callbacks=[SplitGlobalBatch()], **TWO)
trainer.fit(model := tft(data), datamodule=Data())
report(trainer.global_step, model, torch.rand(2))
