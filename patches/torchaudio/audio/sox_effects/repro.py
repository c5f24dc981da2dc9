"""Reverse a sound and halve it, as a toolkit's augmentation might."""

import shutil

from compatshim.kit.repro import require, skip

if not shutil.which("sox"):
    skip("needs the sox program")
import torch
import torchaudio

try:
    torchaudio.utils.sox_utils.set_buffer_size(16500)
except (OSError, RuntimeError) as error:
    if "libsox" not in str(error) and "requires sox extension" not in str(error):
        raise
    skip("this torchaudio's own effects need the SoX library, which does not load here")
sound = torch.linspace(-0.5, 0.5, 800)[None]
changed, rate = torchaudio.sox_effects.apply_effects_tensor(sound, 8000, [["reverse"], ["vol", "0.5"]])
require(rate == 8000 and changed.allclose(sound.flip(1) / 2, atol=1e-6), "the samples are wrong")
