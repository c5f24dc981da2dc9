"""Saves floats.

Needs: torchcodec>=0.8
"""

import torch
import torchaudio
from observed import report

ramp = torch.arange(-20000, 20000, 50, dtype=torch.int16)
torchaudio.save("ramp.wav", ramp[None] / 2**15, 8000)
report(torchaudio.load("ramp.wav"))
