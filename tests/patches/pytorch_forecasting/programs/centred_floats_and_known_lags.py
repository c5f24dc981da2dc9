"""Feeds floats to a centring normaliser, lags only what is known, and gives each dataset its own scalers.

Patches: pytorch_forecasting.normalized_integers pytorch_forecasting.uncentered_scale
Patches: pytorch_forecasting.truncated_reals pytorch_forecasting.scalers_argument_mutated
Patches: pytorch_forecasting.lagged_categorical_ignored pytorch_forecasting.lagged_categorical_leak
Patches: pytorch_forecasting.long_lags_unknown
Needs: pytorch-forecasting>=1.1
"""

import torch
from observed import report
from pytorch_forecasting import DeepAR, EncoderNormalizer, TimeSeriesDataSet
from pytorch_forecasting_setup import dataset, sales, tft
from sklearn.preprocessing import StandardScaler

data = dataset(target_normalizer=EncoderNormalizer(), scalers={"t": StandardScaler()}, lags={"y": [1]})
later = TimeSeriesDataSet.from_dataset(data, sales(length=24), predict=True)
batch, _ = next(iter(later.to_dataloader(False, 2)))
report(batch, later.get_parameters()["scalers"]["t"].mean_)
for model in (tft(data), DeepAR.from_dataset(data, optimizer="adam")):
    with torch.no_grad():
        report(model, model.eval()(batch).prediction)
