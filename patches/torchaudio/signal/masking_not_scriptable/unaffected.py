"""Masks in Python, and scripts a mask for each clip.

Needs: torch<2.16
"""

import torch
from observed import report
from torchaudio.transforms import TimeMasking

torch.manual_seed(1)
report(TimeMasking(20)(torch.ones(1, 4, 30)), torch.jit.script(TimeMasking(20, True))(torch.ones(2, 2, 4, 30)))
