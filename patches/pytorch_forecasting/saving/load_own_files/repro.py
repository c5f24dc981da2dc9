"""Save a dataset and load it, fit a model, and load its best checkpoint."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer
from pytorch_forecasting import TimeSeriesDataSet

dataset(sales(range(3))).save("dataset.pt")
training = TimeSeriesDataSet.load("dataset.pt")
model, loader, trainer = tft(training), training.to_dataloader(False, 64), Trainer(max_epochs=1, **QUIET)
trainer.fit(model, loader, loader)
best = type(model).load_from_checkpoint(trainer.checkpoint_callback.best_model_path).state_dict()
require(all(best[name].equal(value) for name, value in model.state_dict().items()), "the weights changed")
