"""Measures a tone that the filters lift to just under full scale."""

import torch
from observed import report
from torchaudio.functional import loudness

tone = torch.sin(2 * torch.pi * 8000 * torch.arange(48000) / 48000)[None]
report(loudness(tone / 2, 48000))
