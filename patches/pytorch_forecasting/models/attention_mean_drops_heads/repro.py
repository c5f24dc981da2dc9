"""Interpret four heads, of which one attends to the first step alone, and the others to the last."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
import torch

data = dataset(sales([0], 12))
model = tft(data).eval()
out = dict(model(next(iter(data.to_dataloader(train=False)))[0]).items())
out["encoder_attention"] = torch.eye(8)[[0, 7, 7, 7]].expand(1, 4, 4, 8)
share = model.interpret_output(out)["attention"][0, 0].item()
require(abs(share - 0.25) < 1e-6, f"a step that one of four heads attends to gets {share}")
