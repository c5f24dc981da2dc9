"""Asks for random lengths, where every encoder is as short as it may be."""

import torch
from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

torch.manual_seed(0)
frame = sales([0]).assign(y=lambda table: table["t"] * 1.0)
data = dataset(frame, min_encoder_length=8, randomize_length=True)
x, _ = next(iter(data.to_dataloader(train=False)))
report(x["decoder_time_idx"])
