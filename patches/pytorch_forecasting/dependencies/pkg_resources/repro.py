"""Import Lightning first, as the tutorials do, and build a model."""

from compatshim.kit.repro import require
from lightning.pytorch import LightningModule
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

require(isinstance(tft(dataset(sales(range(2)))), LightningModule), "it is not a Lightning module")
