"""Draw one path for a series near 1000."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import DeepAR

data = dataset(sales([100]), predict_mode=True)
torch.manual_seed(0)
model = DeepAR.from_dataset(data, hidden_size=4).eval()
path = model(next(iter(data.to_dataloader(train=False)))[0], n_samples=1)["prediction"]
require(path.shape == (1, 4, 1) and abs(path.mean() - 1000) < 20, f"the path is {path}")
