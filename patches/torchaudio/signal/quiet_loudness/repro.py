"""Measure a tone of about -83 LKFS."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import loudness

tone = torch.sin(2 * torch.pi * 997 * torch.arange(48000) / 48000)[None]
level = loudness(1e-4 * tone, 48000)
require(level <= -70, f"the loudness is {level}")
