"""Resample a bfloat16 tone from 44.1 to 16 kHz."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import resample

wave = torch.sin(torch.arange(1000) / 2)
error = (resample(wave.bfloat16(), 44100, 16000) - resample(wave, 44100, 16000)).abs().max()
require(error < 0.02, f"bfloat16 is off by {error}")
