"""Patches: gluonts.quantile_axes gluonts.quantile_aggregate
Needs: gluonts>=0.15
"""

import numpy as np
import pandas as pd
import pytest
import torch
from gluonts.model.forecast_generator import QuantileForecastGenerator
from gluonts.torch import PyTorchPredictor
from gluonts.transform import Identity


class Network(torch.nn.Module):
    def forward(self, values):
        return (values,), None, None


@pytest.mark.parametrize("variables", [1, 3, 4])
def test_time_comes_before_the_variables(variables, patched):
    values = np.arange(6.0 * variables).reshape(3, variables, 2)
    generator = QuantileForecastGenerator(["0.1", "0.9"])
    predictor = PyTorchPredictor(["values"], Network(), 1, 3, Identity(), generator, device="cpu")
    (forecast,) = predictor.predict([{"forecast_start": pd.Period("2021-01-01", "D"), "values": values}])
    assert forecast.quantile(0.9).tolist() == values[..., 1].tolist() and len(forecast.index) == 3
    assert forecast.copy_aggregate(np.sum).quantile(0.9).tolist() == values[..., 1].sum(1).tolist()
