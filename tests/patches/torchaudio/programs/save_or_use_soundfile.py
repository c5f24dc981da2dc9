"""Saves with torchaudio, and with soundfile if torchaudio has no encoder.

Patches: torchaudio.soundfile_fallback torchaudio.removed_api
Needs: torchaudio>=2.9 soundfile
"""

import soundfile
import torch
import torchaudio
from observed import report

torch.manual_seed(0)
sound = torch.randn(2, 4000) / 2
for name in ("a.wav", "a.flac"):
    try:
        torchaudio.save(name, sound, 16000, bits_per_sample=16)
    except ImportError:
        soundfile.write(name, sound.t().numpy(), 16000, "PCM_16")
    report(*soundfile.read(name, dtype="int16"))
