"""Forecasts the highest class, which is the highest bin either way.

Needs: gluonts>=0.14
"""

import numpy as np
import pandas as pd
import torch
from gluonts.torch.model.wavenet import WaveNetEstimator
from observed import report

data = [{"start": pd.Period("2021", "D"), "target": np.full(40, 5, "float32")}]
estimator = WaveNetEstimator(freq="D", prediction_length=2, num_bins=11, num_parallel_samples=2)
transformation, module = estimator.create_transformation(), estimator.create_lightning_module()
with torch.no_grad():
    module.model.conv2.weight.zero_()
    module.model.conv2.bias.zero_()[-1] = 100
(forecast,) = estimator.create_predictor(transformation, module).predict(data)
report(forecast.samples)
