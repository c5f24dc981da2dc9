"""Scripts a resampler, and calls it in Python too.

Needs: torch<2.16
"""

import torch
from observed import report
from torchaudio.transforms import Resample

wave = torch.sin(torch.arange(101.0))
report(Resample(2, 1)(wave), torch.jit.script(Resample(2, 1))(wave))
