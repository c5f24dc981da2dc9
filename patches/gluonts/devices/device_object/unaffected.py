"""Builds a predictor with every argument by position, and pickles it.

Needs: gluonts>=0.14,<0.14.4
"""

import pickle

import torch
from gluonts.model.forecast_generator import SampleForecastGenerator
from gluonts.torch import PyTorchPredictor
from gluonts.transform import Identity
from observed import report

predictor = PyTorchPredictor(["x"], torch.nn.Identity(), 1, 1, Identity(), SampleForecastGenerator(), None, 0, "cpu")
report(pickle.loads(pickle.dumps(predictor)).device, predictor.__init_args__["device"])
