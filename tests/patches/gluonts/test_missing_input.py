"""Patches: gluonts.inputs_by_name
Needs: gluonts>=0.14
"""

import numpy as np
import pandas as pd
import pytest
import torch
from gluonts.model.forecast_generator import DistributionForecastGenerator
from gluonts.torch import PyTorchPredictor
from gluonts.torch.distributions import NormalOutput
from gluonts.transform import Identity


class Network(torch.nn.Module):
    def forward(self, level, factor, shift=0):
        return ((level * factor + shift, torch.ones_like(level)),)


def test_another_input_does_not_stand_in_for_a_required_one(patched):
    generator = DistributionForecastGenerator(NormalOutput())
    predictor = PyTorchPredictor(["level", "factor", "shift"], Network(), 1, 1, Identity(), generator, device="cpu")
    entry = {"forecast_start": pd.Period("2021-01-01", "D"), "level": np.array([2.0]), "shift": np.array([5.0])}
    with pytest.raises(TypeError, match="factor"):
        next(predictor.predict([entry]))
