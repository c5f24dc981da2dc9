"""Find the pitch of a tone of 400 Hz that fades."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import detect_pitch_frequency

time = torch.arange(3200) / 8000
pitch = detect_pitch_frequency(torch.sin(2 * torch.pi * 400 * time) * torch.exp(-5 * time), 8000).median()
require(abs(pitch - 400) < 10, f"400 Hz reads as {pitch} Hz")
