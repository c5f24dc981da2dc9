"""Lags a categorical, and gives DecoderMLP the size of the lag's embedding.

Needs: pytorch-forecasting>=1.1
"""

import torch
from observed import report
from pytorch_forecasting import DecoderMLP

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0]).assign(offer=["a", "b", "c"] * 10)
data = dataset(frame, time_varying_known_categoricals=["offer"], lags={"offer": [1]})
torch.manual_seed(0)
report(
    DecoderMLP.from_dataset(
        data, hidden_size=8, embedding_sizes=dict.fromkeys(("store", "offer", "offer_lagged_by_1"), (3, 2))
    )
)
