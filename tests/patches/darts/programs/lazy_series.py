"""Predicts on a lazy sequence whose attributes are hard to read, and draws random numbers afterwards.

Patches: darts.ddp_predict
Launcher: ranks
Strikes: darts.ddp_predict
"""

from collections.abc import Sequence

import pandas as pd
import torch
from darts_setup import TWO, linear, waves
from observed import report


class Lazy(Sequence):
    def __init__(self):
        self.catalogue = pd.DataFrame({"level": range(8)}).to_records()
        self.links, self.cache = torch.eye(2).to_sparse(), {}
        self.cache["owner"] = {"cache": self.cache}

    def __len__(self):
        return len(self.catalogue)

    def __getitem__(self, index):
        return waves(1)[0] + int(self.catalogue[index].level)


torch.manual_seed(0)
forecasts = linear(TWO).fit(waves(2)).predict(2, Lazy())
report({len(each) for each in forecasts}, torch.rand(2))
