"""Resample under the Hann window's old name, and under its new one."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import resample

wave = torch.sin(torch.arange(200.0))
old, new = (resample(wave, 2, 1, resampling_method=name) for name in ("sinc_interpolation", "sinc_interp_hann"))
require(torch.equal(old, new), f"the two names differ by {(old - new).abs().max()}")
