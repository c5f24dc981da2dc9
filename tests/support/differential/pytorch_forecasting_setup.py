import numpy as np
import pandas as pd
import torch
from pytorch_forecasting import MAE, MAPE, SMAPE, TemporalFusionTransformer, TimeSeriesDataSet

QUIET = {"accelerator": "cpu", "logger": False, "enable_checkpointing": False, "enable_progress_bar": False}
TWO = {**QUIET, "devices": 2, "strategy": "ddp"}
SMALL = {"hidden_size": 4, "hidden_continuous_size": 2, "optimizer": "adam"}


def sales(stores="ab", length=20):
    rows = [(store, t, np.sin(t / 3) + ord(store) - 90) for store in stores for t in range(length)]
    return pd.DataFrame(rows, columns=["store", "t", "y"])


def dataset(stores="ab", length=20, **options):
    columns = {"static_categoricals": ["store"], "time_varying_known_reals": ["t"], "time_varying_unknown_reals": ["y"]}
    lengths = {"max_encoder_length": 6, "max_prediction_length": 3}
    return TimeSeriesDataSet(sales(stores, length), "t", "y", ["store"], **{**columns, **lengths, **options})


def tft(data, kind=TemporalFusionTransformer, **options):
    torch.manual_seed(0)
    logged = torch.nn.ModuleList([SMAPE(), MAE(), MAPE()])  # RMSE has a bug in any evaluation of several batches
    return kind.from_dataset(data, **{**SMALL, "logging_metrics": logged, **options})
