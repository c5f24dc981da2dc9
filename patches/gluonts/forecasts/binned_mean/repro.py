"""Take the mean of ten equally likely bins."""

from compatshim.kit.repro import require
import torch
from gluonts.torch.distributions.binned_uniforms import BinnedUniforms

mean = BinnedUniforms(0.0, 10.0, torch.zeros(1, 10), 10).mean
require(abs(mean - 5) < 1e-4, f"the mean from 0 to 10 is {mean}")
