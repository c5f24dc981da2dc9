"""Resamples in float32 and float64."""

import torch
from observed import report
from torchaudio.functional import resample

wave = torch.sin(torch.arange(1000) / 2)
report(resample(wave, 44100, 16000), resample(wave.double(), 44100, 16000))
