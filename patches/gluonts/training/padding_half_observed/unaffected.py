"""Forecasts with a Gamma output a series that just fills the context, and a shorter one with the default output."""

import numpy as np
import pandas as pd
import torch
from gluonts.torch import DeepAREstimator
from gluonts.torch.distributions import GammaOutput, StudentTOutput
from observed import report

torch.manual_seed(0)
for output, length in [(GammaOutput(), 4), (StudentTOutput(), 2)]:
    estimator = DeepAREstimator("D", 2, 4, hidden_size=2, lags_seq=[1, 7], distr_output=output, num_parallel_samples=2)
    predictor = estimator.create_predictor(estimator.create_transformation(), estimator.create_lightning_module())
    (forecast,) = predictor.predict(
        [{"start": pd.Period("2021-01-01", "D"), "target": np.full(length, 0.5, "float32")}]
    )
    report(forecast.samples)
