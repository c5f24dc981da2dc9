"""Asks NHiTS for two layers, and NBeats for nothing, or to share within stacks of one block."""

import torch
from observed import report
from pytorch_forecasting import NBeats, NHiTS

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([0], 12), time_varying_known_reals=[], static_categoricals=[])
torch.manual_seed(0)
report(NHiTS.from_dataset(data, hidden_size=4, n_layers=2))
for options in ({}, {"num_blocks": [1, 2], "sharing": [True, False]}):
    model = NBeats.from_dataset(data, widths=[4, 4], **options)
    model.load_state_dict(model.state_dict())
    report(model, model.size())
