"""Without the sox program, falls back to its own resampling.

Needs: torchaudio>=2.9 soundfile
"""

import os

import torch
import torchaudio
from observed import report

os.environ["PATH"] = ""
sound = torch.sin(torch.arange(800.0))[None]
try:
    report(torchaudio.sox_effects.apply_effects_tensor(sound, 8000, [["rate", "4000"]]))
except AttributeError:
    report(torchaudio.functional.resample(sound, 8000, 4000))
report(hasattr(torchaudio, "sox_effects"), hasattr(torchaudio, "nothing"), hasattr(torchaudio.utils, "nothing"))
