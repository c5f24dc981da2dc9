"""Build a predictor on a torch.device."""

from compatshim.kit.repro import require
import torch
from gluonts.torch import PyTorchPredictor
from gluonts.transform import Identity

predictor = PyTorchPredictor(["past_target"], torch.nn.Linear(1, 1), 1, 1, Identity(), device=torch.device("meta"))
require(predictor.prediction_net.weight.is_meta, f"the network is on {predictor.prediction_net.weight.device}")
