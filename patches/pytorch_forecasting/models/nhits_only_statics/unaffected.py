"""Has statics and a covariate, and then neither."""

import torch
from observed import report
from pytorch_forecasting import NHiTS

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

for options in ({}, {"time_varying_known_reals": [], "static_categoricals": []}):
    data = dataset(sales([0, 1], 12), **options)
    torch.manual_seed(0)
    report(NHiTS.from_dataset(data, hidden_size=4)(next(iter(data.to_dataloader(train=False)))[0])["prediction"])
