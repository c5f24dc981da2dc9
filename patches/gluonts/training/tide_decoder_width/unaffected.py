"""Builds a TiDE whose encoder and decoder have the same width, and reloads its weights.

Needs: gluonts>=0.15
"""

import torch
from gluonts.torch import TiDEEstimator
from observed import report

torch.manual_seed(0)
network = TiDEEstimator("D", 2, encoder_hidden_dim=3, decoder_hidden_dim=3).create_lightning_module()
network.load_state_dict(network.state_dict())
report(network, torch.rand(1))
