"""Lags a categorical, and gives the TFT the size of the lag's embedding.

Needs: pytorch-forecasting>=1.1
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

frame = sales([0]).assign(offer=["a", "b", "c"] * 10)
data = dataset(frame, time_varying_known_categoricals=["offer"], lags={"offer": [1]})
model = tft(data, embedding_sizes=dict.fromkeys(("store", "offer", "offer_lagged_by_1"), (3, 2)))
report(model, model.decoder_variables)
