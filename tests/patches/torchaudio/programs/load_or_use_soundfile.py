"""Loads with torchaudio, and with soundfile if torchaudio has no decoder.

Patches: torchaudio.soundfile_fallback torchaudio.removed_api
Needs: torchaudio>=2.9 soundfile
"""

import soundfile
import torch
import torchaudio
from observed import report
from torchaudio_setup import write_noise


def load(path):
    try:
        return torchaudio.load(path)
    except (ImportError, RuntimeError):
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return torch.from_numpy(samples.T), rate


for name in ("a.wav", "a.flac", "a.ogg", "a.mp3"):
    report(*load(write_noise(name)))
