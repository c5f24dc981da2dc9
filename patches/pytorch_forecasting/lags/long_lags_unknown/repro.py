"""Lag the target by less than the horizon of 4, and by as much."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

model = tft(dataset(sales([0]), lags={"y": [3, 4]}))
require(model.decoder_variables == ["price", "y_lagged_by_4"], f"the decoder reads {model.decoder_variables}")
