"""Finds the pitch of a low tone that fades, of noise and of silence."""

import torch
from observed import report
from torchaudio.functional import detect_pitch_frequency

torch.manual_seed(0)
time = torch.arange(3200) / 8000
tone = torch.sin(2 * torch.pi * 125 * time) * torch.exp(-5 * time)
report(detect_pitch_frequency(torch.stack([tone, torch.randn(3200), torch.zeros(3200)]), 8000))
