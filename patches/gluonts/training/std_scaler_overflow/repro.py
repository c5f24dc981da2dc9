"""Scale one huge series with a missing value, and an ordinary one."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.scaler import StdScaler

data = torch.tensor([[1e20, 5e20, 0.0], [1.0, 5.0, 0.0]])
scaled, _, scale = StdScaler(keepdim=True)(data, torch.tensor([[1.0, 1.0, 0.0]] * 2))
require(scale.allclose(torch.tensor([[2e20], [2.0]])), f"the scale overflowed: {scale.tolist()}")
require(scaled.allclose(torch.tensor([-1.0, 1.0, -1.5])), f"the scaled values are {scaled.tolist()}")
