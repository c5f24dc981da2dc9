"""Lags a categorical that is unknown in the future by the whole horizon of four steps.

Needs: pytorch-forecasting>=1.1,<1.3
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0]).assign(sky=["sun", "rain", "fog"] * 10)
data = dataset(frame, time_varying_unknown_categoricals=["sky"], lags={"sky": [4]})
model = tft(data, embedding_sizes=dict.fromkeys(("store", "sky", "sky_lagged_by_4"), (3, 2)))
report(model, model.decoder_variables)
