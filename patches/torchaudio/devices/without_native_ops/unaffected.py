"""Uses a torchaudio whose native library loads, and asks for that library as torchaudio itself does."""

import torch
import torchaudio
from observed import report
from torchaudio._internal.module_utils import is_module_available

report(is_module_available("torchaudio.lib._torchaudio"), torchaudio._extension._IS_TORCHAUDIO_EXT_AVAILABLE)
report(torchaudio.functional.lowpass_biquad(torch.sin(torch.arange(800.0))[None] / 2, 8000, 1000))
