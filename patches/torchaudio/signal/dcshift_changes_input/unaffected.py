"""Shifts without the limiter."""

import torch
from observed import report
from torchaudio.functional import dcshift

wave = torch.linspace(-0.9, 0.9, 9)
report(dcshift(wave, 0.2), wave)
