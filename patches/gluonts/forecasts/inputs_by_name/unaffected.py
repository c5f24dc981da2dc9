"""Predicts with networks that take their inputs by position: under other names, and as *inputs.

Needs: gluonts>=0.14,<0.15.1
"""

import numpy as np
import pandas as pd
import torch
from gluonts.model.forecast_generator import DistributionForecastGenerator
from gluonts.torch import PyTorchPredictor
from gluonts.torch.distributions import NormalOutput
from gluonts.transform import Identity
from observed import report


class Renamed(torch.nn.Module):
    def forward(self, context, level):
        return ((context - level, torch.ones_like(level)),)


class Starred(Renamed):
    def forward(self, *inputs):
        return super().forward(*inputs)


class Matching(Renamed):
    def forward(self, level, shift):
        return super().forward(level, shift)


entry = {"forecast_start": pd.Period("2021-01-01", "D"), "level": np.array([2.0]), "shift": np.array([5.0])}
for network in (Renamed(), Starred(), Matching()):
    network.register_forward_pre_hook(lambda _, inputs: report(inputs))
    generator = DistributionForecastGenerator(NormalOutput())
    predictor = PyTorchPredictor(["level", "shift"], network, 1, 1, Identity(), generator, device="cpu")
    report(next(predictor.predict([entry])).mean)
