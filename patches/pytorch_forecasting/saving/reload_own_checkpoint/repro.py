"""Search for a learning rate."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer
from lightning.pytorch.tuner import Tuner

training = dataset(sales(range(3)))
search = Tuner(Trainer(max_epochs=1, **QUIET)).lr_find(tft(training), training.to_dataloader(True, 8), num_training=3)
require(search.results["loss"], "no learning rate was tried")
