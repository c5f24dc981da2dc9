"""Run a network whose encoder is wider than its decoder."""

from compatshim.kit.repro import require
from gluonts import torch as models

if hasattr(models, "TiDEEstimator"):
    network = models.TiDEEstimator("D", 2, encoder_hidden_dim=6, decoder_hidden_dim=3).create_lightning_module()
    parameters, _, _ = network(**network.model.describe_inputs().zeros())
    require(parameters[0].shape == (1, 2), f"the forecast has the shape {parameters[0].shape}")
