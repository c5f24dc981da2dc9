"""Trims a clip whose NaN comes after the start of the voice."""

import torch
from observed import report
from torchaudio.functional import vad

from compatshim.patches.torchaudio.signal._voice import RATE, voice_after

clip = voice_after(0.5)
clip[-1] = torch.nan
report(vad(clip, RATE))
