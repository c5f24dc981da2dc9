"""Resamples under the Kaiser window's old name."""

import torch
from observed import report
from torchaudio.functional import resample

report(resample(torch.sin(torch.arange(200.0)), 2, 1, resampling_method="kaiser_window"))
