"""Forecast two quantiles of four variables over three steps."""

from compatshim.kit.repro import require
from typing import Any
import numpy as np
import pandas as pd
import torch
from gluonts.model import forecast_generator
from gluonts.torch import PyTorchPredictor
from gluonts.transform import Identity


class Network(torch.nn.Module):  # type: ignore[misc]
    def forward(self, values: Any) -> Any:
        if hasattr(forecast_generator, "predict_to_numpy"):  # 0.14 takes the quantiles first
            return values.movedim(-1, 1)
        return (values,), None, None


values = np.arange(24.0).reshape(3, 4, 2)
generator = forecast_generator.QuantileForecastGenerator(["0.1", "0.9"])
predictor = PyTorchPredictor(["values"], Network(), 1, 3, Identity(), generator, device="cpu")
(forecast,) = predictor.predict([{"forecast_start": pd.Period("2021-01-01", "D"), "values": values}])
upper = forecast.quantile(0.9)
require(np.array_equal(upper, values[..., 1]), f"time and variables are swapped: {upper.shape}")
