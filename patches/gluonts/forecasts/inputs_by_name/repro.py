"""Predict with a network of one's own and with the TFT, each without one of its optional inputs."""

from compatshim.kit.repro import require
from typing import Any
import numpy as np
import pandas as pd
import torch
from gluonts.model.forecast_generator import DistributionForecastGenerator
from gluonts.torch import PyTorchPredictor, TemporalFusionTransformerEstimator
from gluonts.torch.distributions import NormalOutput
from gluonts.transform import Identity


class Network(torch.nn.Module):  # type: ignore[misc]
    def forward(self, level: Any, factor: Any = 1, shift: Any = 0) -> Any:
        return ((level * factor + shift, torch.ones_like(level)),)


start = pd.Period("2021-01-01", "D")
generator = DistributionForecastGenerator(NormalOutput())
predictor = PyTorchPredictor(["level", "factor", "shift"], Network(), 1, 1, Identity(), generator, device="cpu")
(forecast,) = predictor.predict([{"forecast_start": start, "level": np.array([2.0]), "shift": np.array([5.0])}])
require(forecast.mean == 7, f"an input went to the wrong parameter: {forecast.mean}")

estimator = TemporalFusionTransformerEstimator("D", 2, context_length=4, past_dynamic_dims=[1])
predictor = estimator.create_predictor(estimator.create_transformation(), estimator.create_lightning_module())
target = np.arange(8, dtype="float32")
series = [{"start": start, "target": target, "past_feat_dynamic_real": size * target[None]} for size in (1, -9)]
one, other = (forecast.quantile(0.5) for forecast in predictor.predict(series))
require(not np.allclose(one, other), "the TFT ignores its past feature")
