"""Trim the silence before a voice. One sample of the silence is NaN."""

from compatshim.kit.repro import require
import torch
from compatshim.patches.torchaudio.signal._voice import RATE, voice_after
from torchaudio.functional import vad

clip = voice_after(2)
expected = vad(clip, RATE)
clip[100] = torch.nan
kept = vad(clip, RATE)
require(torch.equal(kept, expected), f"it keeps {len(kept)} samples instead of {len(expected)}")
