"""Lag a categorical that is unknown in the future by one step, and forecast four."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0]).assign(sky=["sun", "rain", "fog"] * 10)
data = dataset(frame, time_varying_unknown_categoricals=["sky"], lags={"sky": [1]})
model = tft(data, embedding_sizes=dict.fromkeys(("store", "sky", "sky_lagged_by_1"), (3, 2)))
require(model.decoder_variables == ["price"], f"the decoder reads {model.decoder_variables}")
