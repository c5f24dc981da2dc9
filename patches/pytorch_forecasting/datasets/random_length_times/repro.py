"""Cut the encoders of y = t at random, and compare each target with its time."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch

torch.manual_seed(0)
frame = sales([0]).assign(y=lambda table: table["t"] * 1.0)
data = dataset(frame, min_encoder_length=2, randomize_length=True)
x, _ = next(iter(data.to_dataloader(train=False)))
errors = (x["decoder_time_idx"] - x["decoder_target"]).unique().tolist()
require(errors == [0], f"the times are off by {errors}")
