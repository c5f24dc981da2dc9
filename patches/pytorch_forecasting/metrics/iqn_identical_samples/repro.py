"""Draw five paths for one series."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import DeepAR
from pytorch_forecasting.metrics import ImplicitQuantileNetworkDistributionLoss

data = dataset(sales([1], 12))
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4, loss=ImplicitQuantileNetworkDistributionLoss()).eval()
ends = model(next(iter(data.to_dataloader(train=False)))[0], n_samples=5)["prediction"][0, -1]
require(ends.std() > 1e-4, f"the five paths end in {ends}")
