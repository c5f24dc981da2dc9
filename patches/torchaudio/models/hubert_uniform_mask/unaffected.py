"""Gives the least length as an integer."""

import torch
from observed import report
from torchaudio.models.wav2vec2.components import MaskGenerator

torch.manual_seed(0)
report(MaskGenerator(4, 0.5, "uniform", 2, 3, False, 1, 0.0, "static", 0.0, 1, False, 1)(torch.ones(1, 40, 4), None)[1])
