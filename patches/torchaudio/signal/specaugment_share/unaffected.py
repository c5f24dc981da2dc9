"""Limits the masks by a share that leaves the frequency masks their width.

Needs: torchaudio>=2.1
"""

import torch
from observed import report
from torchaudio.transforms import SpecAugment

torch.manual_seed(0)
report(SpecAugment(2, 30, 2, 20, p=0.25)(torch.rand(3, 80, 40)))
