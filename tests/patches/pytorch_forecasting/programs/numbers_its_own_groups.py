"""Subclasses the experimental TimeSeries, and numbers its series itself.

Patches: pytorch_forecasting.hashed_groups
Needs: pytorch-forecasting>=1.4
"""

import torch
from observed import report
from pytorch_forecasting.data.timeseries import TimeSeries
from pytorch_forecasting_setup import sales


class Numbered(TimeSeries):
    def __getitem__(self, index):
        return {**super().__getitem__(index), "group": torch.tensor([100 + index])}


data = Numbered(sales(), time="t", target="y", group=["store"])
report(len(data), data[0], data[-1])
