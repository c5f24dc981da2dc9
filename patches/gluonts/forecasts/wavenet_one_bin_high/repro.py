"""Forecast a constant 5 with a network that is certain of the class that training would show it."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
import torch
from gluonts.torch.model.wavenet import WaveNetEstimator

data = [{"start": pd.Period("2021", "D"), "target": np.full(40, 5, "float32")}]
estimator = WaveNetEstimator(freq="D", prediction_length=2, num_bins=11, num_parallel_samples=2)
transformation, module = estimator.create_transformation(), estimator.create_lightning_module()
batch = next(iter(estimator.create_validation_data_loader(transformation.apply(data), module)))
with torch.no_grad():
    module.model.conv2.weight.zero_()
    module.model.conv2.bias.zero_()[int(batch["future_target"][0, 0])] = 100
(forecast,) = estimator.create_predictor(transformation, module).predict(data)
require(np.allclose(forecast.mean, 5), f"a constant 5 is forecast as {forecast.mean}")
