"""Inverts a mel spectrogram with gradients on."""

import torch
from observed import report
from torchaudio.transforms import InverseMelScale

torch.manual_seed(0)
report(InverseMelScale(9, n_mels=2)(torch.ones(2, 3)))
