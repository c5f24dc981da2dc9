"""Save a WAV file, and load a part of it."""

import contextlib

from compatshim.kit.repro import require, skip
import torch
import torchaudio

sound = torch.linspace(-0.5, 0.5, 1600).reshape(2, 800)
with contextlib.suppress(Exception):
    torchaudio.save_with_torchcodec("ramp.wav", sound, 8000)
    skip("torchcodec works here, so nothing falls back")
torchaudio.save("ramp.wav", sound, 8000)
part, rate = torchaudio.load("ramp.wav", frame_offset=100, num_frames=50)
require(rate == 8000 and part.allclose(sound[:, 100:150], atol=1e-4), "the samples changed")
