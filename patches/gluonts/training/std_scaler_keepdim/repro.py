"""Scale two series of two steps."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.scaler import StdScaler

scaled, loc, _ = StdScaler()(torch.tensor([[1.0, 5.0], [100.0, 300.0]]), torch.ones(2, 2))
require(scaled.allclose(torch.tensor([-1.0, 1.0])), f"the scaled values are {scaled.tolist()}")
require(loc.tolist() == [3, 200], f"the means are {loc.tolist()}")
