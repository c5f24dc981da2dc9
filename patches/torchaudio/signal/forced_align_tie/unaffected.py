"""Aligns where two paths are equally good, and one of them is found.

Needs: torchaudio>=2.1
"""

import torch
from observed import report
from torchaudio.functional import forced_align

emissions = torch.tensor([[[0.1, 0.8, 0.1], [0.45, 0.1, 0.45], [0.1, 0.1, 0.8]]]).log()
report(forced_align(emissions, torch.tensor([[1, 2]])))
