"""Overdrives a clip whose gradient is not wanted."""

import torch
from observed import report
from torchaudio.functional import overdrive

wave = torch.arange(40.0).sin() / 5
with torch.no_grad():
    report(overdrive(wave), overdrive(wave.requires_grad_()))
