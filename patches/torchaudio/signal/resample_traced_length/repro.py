"""Trace a resampler on a short clip, and give it a longer one."""

from compatshim.kit.repro import require
from compatshim.patches.torchaudio._toy import require_torchscript
import torch
from torchaudio.transforms import Resample

require_torchscript()
length = torch.jit.trace(Resample(2, 1), torch.ones(1, 20))(torch.ones(1, 100)).size(-1)
require(length == 50, f"50 samples became {length}")
