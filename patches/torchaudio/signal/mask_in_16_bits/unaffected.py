"""Masks a bfloat16 spectrogram of 256 steps, and the frequencies of a longer one."""

import torch
from observed import report
from torchaudio.transforms import FrequencyMasking, TimeMasking

torch.manual_seed(0)
for is_iid in (False, True):
    report(TimeMasking(30, is_iid)(torch.ones(2, 2, 20, 256).bfloat16()).float())
    report(FrequencyMasking(10, is_iid)(torch.ones(2, 2, 20, 300).bfloat16()).float())
