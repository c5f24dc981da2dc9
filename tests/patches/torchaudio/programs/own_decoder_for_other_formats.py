"""Reads and writes a format that soundfile lacks, by its own code when torchcodec is missing.

Patches: torchaudio.soundfile_fallback torchaudio.removed_api
Needs: torchaudio>=2.9 soundfile
"""

import torch
import torchaudio
from observed import report

sound = torch.linspace(-1, 1, 50)[None]
try:
    torchaudio.save("a.f32le", sound, 8000)
except ImportError:
    with open("a.f32le", "wb") as file:
        file.write(sound.numpy().tobytes())
try:
    back, _ = torchaudio.load("a.f32le")
except ImportError:
    with open("a.f32le", "rb") as file:
        back = torch.frombuffer(bytearray(file.read()), dtype=torch.float32)[None]
try:
    length = torchaudio.info("a.f32le").num_frames
except AttributeError:
    length = back.shape[1]
report(back, length)
