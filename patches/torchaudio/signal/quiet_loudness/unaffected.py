"""Measures a tone just above the gate, and a signal that is NaN itself."""

import torch
from observed import report
from torchaudio.functional import loudness

tone = torch.sin(2 * torch.pi * 997 * torch.arange(48000) / 48000)[None]
report(loudness(torch.stack([1e-3 * tone, tone * torch.nan]), 48000))
