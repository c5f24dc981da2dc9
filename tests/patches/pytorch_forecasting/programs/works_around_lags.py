"""Lags columns in the ways that work: with its own embeddings, scalers and lists.

Patches: pytorch_forecasting.lagged_categorical_embedding pytorch_forecasting.lagged_covariate_names
Needs: pytorch-forecasting>=1.1
"""

import torch
from observed import report
from pytorch_forecasting import GroupNormalizer, TimeSeriesDataSet
from pytorch_forecasting_setup import sales, tft
from sklearn.preprocessing import StandardScaler

frame = sales().assign(offer=["a", "b"] * 20, price=lambda rows: rows["t"] / 3, heat=lambda rows: rows["t"] ** 0.5)
data = TimeSeriesDataSet(
    frame,
    "t",
    "y",
    ["store"],
    max_encoder_length=6,
    max_prediction_length=3,
    time_varying_known_categoricals=["offer"],
    time_varying_known_reals=["price", "heat"],
    time_varying_unknown_reals=["y"],
    lags={"offer": [1], "price": [1], "heat": [2], "y": [1]},
    scalers={"price": GroupNormalizer(groups=["store"]), "heat": StandardScaler().fit(frame[["heat"]].to_numpy())},
)
batch, _ = next(iter(data.to_dataloader(False, 4)))
report(batch, data.transform_values(name="heat_lagged_by_2", values=frame["heat"], inverse=True))
own_sizes = tft(data, embedding_sizes={"offer": (2, 2), "offer_lagged_by_1": (5, 1)})
own_lists = tft(data, time_varying_categoricals_encoder=["offer"], time_varying_categoricals_decoder=["offer"])
for model in (own_sizes, own_lists):
    with torch.no_grad():
        report(model, model.eval()(batch).prediction)
