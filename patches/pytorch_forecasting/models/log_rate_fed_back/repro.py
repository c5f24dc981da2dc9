"""Forecast freely. Then run the training path with those forecasts as the targets, which must repeat them."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import torch
from pytorch_forecasting import RecurrentNetwork
from pytorch_forecasting.data import GroupNormalizer
from pytorch_forecasting.metrics import PoissonLoss

normalizer = GroupNormalizer(transformation={"forward": torch.log1p})
data = dataset(sales([10]), target_normalizer=normalizer, predict_mode=True)
torch.manual_seed(0)
model = RecurrentNetwork.from_dataset(data, loss=PoissonLoss(), hidden_size=4, dropout=0.0)
x, _ = next(iter(data.to_dataloader(train=False)))
free = model.to_prediction(model.eval()(x)).detach()
x["decoder_cont"][..., data.reals.index("y")] = normalizer.transform(free, target_scale=x["target_scale"])
forced = model.to_prediction(model.train()(x)).detach()
require(torch.allclose(free, forced, atol=1e-3), f"fed its own forecasts {free}, it gives {forced}")
