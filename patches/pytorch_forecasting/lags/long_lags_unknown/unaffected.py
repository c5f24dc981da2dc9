"""Lags the target by one step less than the horizon of 4.

Needs: pytorch-forecasting>=1.3,<1.5
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

model = tft(dataset(sales([0]), lags={"y": [3]}))
report(model, model.decoder_variables)
