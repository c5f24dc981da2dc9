"""Write all forecasts, and their index, to one file."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import tempfile
import torch

data = dataset(sales(range(3), 12))
with tempfile.TemporaryDirectory() as folder:
    options = {"output_dir": folder, "write_interval": "epoch", "return_index": True, "batch_size": 2}
    tft(data).predict(data, trainer_kwargs=dict(QUIET), **options)
    saved = torch.load(f"{folder}/predictions.pt", weights_only=False)
require(hasattr(saved, "output") and list(saved.index["store"]) == ["s0", "s1", "s2"], "the file holds no index")
