"""Passes integers, which are not dithered but only scaled."""

import torch
from observed import report
from torchaudio.functional import dither

torch.manual_seed(0)
report(dither(torch.arange(8)[None], "RPDF"))
