"""Gives the sum the method that it lacks."""

from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting.metrics import MAE, SMAPE
from pytorch_forecasting_setup import QUIET

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data, loss = dataset(sales([0], 12)), SMAPE() + 0.1 * MAE()
loss.rescale_parameters, loss.name = MAE().rescale_parameters, "mine"
report(loss.name, Trainer(**QUIET).validate(tft(data, loss=loss), data.to_dataloader(train=False), verbose=False))
