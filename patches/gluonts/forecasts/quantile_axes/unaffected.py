"""Makes up for the swapped axes of multivariate quantiles: in its network, and in a generator of its own.

Needs: gluonts>=0.15,<0.17
"""

import numpy as np
import pandas as pd
import torch
from gluonts.model import QuantileForecast
from gluonts.model.forecast_generator import QuantileForecastGenerator
from gluonts.torch import PyTorchPredictor
from gluonts.transform import Identity
from observed import report


class Plain(torch.nn.Module):
    def forward(self, values):
        return (values,), None, None


class Swapping(Plain):
    def forward(self, values):
        return super().forward(values.swapaxes(1, 2))


class SwappingGenerator(QuantileForecastGenerator):
    def __call__(self, *args, **kwargs):
        for forecast in super().__call__(*args, **kwargs):
            yield QuantileForecast(forecast.forecast_array.swapaxes(1, 2), forecast.start_date, forecast.forecast_keys)


entry = {"forecast_start": pd.Period("2021-01-01", "D"), "values": np.arange(24.0).reshape(3, 4, 2)}
for network, generator in ((Swapping(), QuantileForecastGenerator), (Plain(), SwappingGenerator)):
    predictor = PyTorchPredictor(["values"], network, 1, 3, Identity(), generator(["0.1", "0.9"]), device="cpu")
    (forecast,) = predictor.predict([entry])
    report(forecast.quantile(0.9).tolist(), forecast.prediction_length)
