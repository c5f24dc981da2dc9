"""Normalises a bin that varies little, and one that is NaN itself."""

import torch
from observed import report
from torchaudio.functional import sliding_window_cmn

wave = torch.arange(20.0).sin()
report(sliding_window_cmn(torch.stack([wave * 1e-7, wave * torch.nan], -1), norm_vars=True))
