"""Reload a dataset and a checkpoint, validate from it, and resume its training."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer
from pytorch_forecasting import TemporalFusionTransformer, TimeSeriesDataSet

dataset(sales(range(3))).save("dataset.pt")
training = TimeSeriesDataSet.load("dataset.pt")
loader, options = training.to_dataloader(False, 64), {"enable_checkpointing": False, **QUIET}
trainer = Trainer(max_epochs=1, **options)
trainer.fit(tft(training), loader, loader)
trainer.save_checkpoint("model.ckpt")

model = TemporalFusionTransformer.load_from_checkpoint("model.ckpt")
trainer = Trainer(max_epochs=2, **options)
trainer.validate(model, loader, ckpt_path="model.ckpt", verbose=False)
trainer.fit(model, loader, loader, ckpt_path="model.ckpt")
require(trainer.global_step == 2, "training did not resume")
