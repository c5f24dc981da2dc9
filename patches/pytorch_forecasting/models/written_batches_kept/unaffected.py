"""Predicts without a folder, and writes a single batch to one."""

from observed import report
from pytorch_forecasting import Baseline

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

options = {"accelerator": "cpu", "logger": False}
report(Baseline().predict(dataset(sales([0])), batch_size=4, trainer_kwargs=dict(options)))
report(Baseline().predict(dataset(sales([0])), output_dir=".", trainer_kwargs=dict(options)))
