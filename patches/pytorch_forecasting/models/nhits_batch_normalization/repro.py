"""Ask NHiTS for batch normalisation."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import NHiTS

model = NHiTS.from_dataset(dataset(sales([0], 12)), hidden_size=4, batch_normalization=True)
norms = [each for each in model.modules() if isinstance(each, torch.nn.BatchNorm1d)]
require(len(norms) == 2, "the network has no batch normalisation")
