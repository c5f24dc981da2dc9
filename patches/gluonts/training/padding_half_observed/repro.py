"""Forecast a series of two steps with a context of ten, and look at the scale that the network gives it."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.torch.distributions import GammaOutput
from gluonts.torch.model.d_linear import DLinearEstimator

estimator = DLinearEstimator(1, context_length=10, kernel_size=3, distr_output=GammaOutput())
network, scales = estimator.create_lightning_module(), []
network.register_forward_hook(lambda _, __, outputs: scales.append(outputs[2].item()))
predictor = estimator.create_predictor(estimator.create_transformation(), network)
list(predictor.predict([{"start": pd.Period("2021-01-01", "D"), "target": np.full(2, 100, "float32")}]))
require(scales == [100], f"a series of hundreds has the scale {scales}")
