"""Score predictions as fit does after each epoch, with the default metric and with its other name."""

from compatshim.kit.repro import require
import torch
from qlib.contrib.model.pytorch_hist import HIST
from qlib.contrib.model.pytorch_igmtf import IGMTF

for model in (HIST(GPU=-1), IGMTF(GPU=-1, metric="loss")):
    score = model.metric_fn(torch.tensor([1.0, 3.0, 9.0]), torch.tensor([0.0, 0.0, float("nan")]))
    require(score == -5, f"the score is {score}, and not the negative squared error")
