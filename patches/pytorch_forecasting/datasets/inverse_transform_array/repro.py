"""Undo a scaling with a mean of 4 and a deviation of 2, on a column as the plot passes it."""

from compatshim.kit.repro import require
import numpy as np
import torch
from pytorch_forecasting.data import TorchNormalizer

values = TorchNormalizer().fit(torch.tensor([2.0, 4.0, 6.0])).inverse_transform(np.array([[-1.0], [2.0]]))
require(np.allclose(values, [[2], [8]]), f"the values are {values}")
