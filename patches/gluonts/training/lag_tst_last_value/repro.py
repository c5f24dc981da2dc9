"""Change the newest value of a series, for a network without a scaler whose weights are all in use."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.model.lag_tst import LagTSTEstimator

torch.manual_seed(0)
estimator = LagTSTEstimator("D", 1, 3, d_model=4, nhead=1, dim_feedforward=4, lags_seq=[1, 2], scaling="none")
network = estimator.create_lightning_module().eval()
torch.nn.init.normal_(network.model.patch_proj.weight)
low, high = (network(torch.tensor([[1.0, 2, 3, 4, newest]]), torch.ones(1, 5))[0][1] for newest in (-5.0, 5.0))
require(not low.equal(high), "the forecast ignores the newest value")
