"""Normalise features of which one stays at the floor of the logarithm."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import sliding_window_cmn

features = torch.stack([torch.arange(20.0).sin(), torch.full((20,), -16.0)], -1)
constant = sliding_window_cmn(features, norm_vars=True)[:, 1]
require((constant == 0).all(), f"the constant bin is {constant[0]}")
