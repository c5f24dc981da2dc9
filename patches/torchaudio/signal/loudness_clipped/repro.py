"""Measure a tone of 8 kHz at full scale, and 20 dB below it."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import loudness

tone = torch.sin(2 * torch.pi * 8000 * torch.arange(48000) / 48000)[None]
rise = loudness(tone, 48000) - loudness(tone / 10, 48000)
require(abs(rise - 20) < 0.01, f"20 dB more measures {rise} LU more")
