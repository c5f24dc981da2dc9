"""Beamforms online, in chunks whose masks each add up to one."""

import torch
from observed import report
from torchaudio.transforms import MVDR

torch.manual_seed(0)
mask, online = torch.tensor([0.5, 0.25, 0.125, 0.125]).repeat(3, 1), MVDR(online=True)
for _ in range(3):
    report(torch.view_as_real(online(torch.randn(2, 3, 4, dtype=torch.cfloat), mask, mask.flip(-1))))
