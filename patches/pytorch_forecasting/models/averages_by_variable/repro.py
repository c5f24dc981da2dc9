"""Average values that are 10 for the key 0 and 100 for the key 1."""

from compatshim.kit.repro import require
import torch
from pytorch_forecasting.utils import groupby_apply

means = groupby_apply(torch.tensor([0, 1, 0, 1]), torch.tensor([10.0, 100, 10, 100]), bins=2).tolist()
require(means == [10, 100], f"the means are {means}")
