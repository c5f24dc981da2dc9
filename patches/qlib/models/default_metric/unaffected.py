"""Scores its predictions with metric="ic"."""

import torch
from observed import report
from qlib.contrib.model.pytorch_hist import HIST
from qlib.contrib.model.pytorch_igmtf import IGMTF

for model in (HIST(GPU=-1, metric="ic"), IGMTF(GPU=-1, metric="ic")):
    report(model.metric_fn(torch.tensor([1.0, 3.0, 9.0]), torch.tensor([0.0, 2.0, 1.0])))
