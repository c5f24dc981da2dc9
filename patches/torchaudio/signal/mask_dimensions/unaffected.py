"""Masks a 4-D batch without a limit on the share, and the frequencies of one spectrogram."""

import torch
from observed import report
from torchaudio.transforms import FrequencyMasking, TimeMasking

torch.manual_seed(1)
report(TimeMasking(10)(torch.ones(2, 2, 20, 30)), FrequencyMasking(10)(torch.ones(20, 30)))
