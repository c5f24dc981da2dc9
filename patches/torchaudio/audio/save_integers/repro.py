"""Save a ramp of 16-bit samples, and read them back."""

import torch
from compatshim.kit.repro import require, skip
import wave

import torchaudio

ramp = torch.arange(-20000, 20000, 50, dtype=torch.int16)
has_only_torchcodec = hasattr(torchaudio, "_torchcodec") and not hasattr(torchaudio, "_backend")
try:
    (torchaudio.save_with_torchcodec if has_only_torchcodec else torchaudio.save)(
        "probe.wav", torch.zeros(1, 800), 8000
    )
except (ImportError, RuntimeError, OSError):
    skip("it needs torchcodec and FFmpeg, or a release that has a backend")
torchaudio.save("ramp.wav", ramp[None], 8000)
with wave.open("ramp.wav") as file:
    saved = torch.frombuffer(bytearray(file.readframes(len(ramp))), dtype=torch.int16)
error = (saved.int() - ramp).abs().max()
require(error == 0, f"the samples are off by {error}")
