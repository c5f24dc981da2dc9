"""Has a single bin."""

import torch
from gluonts.torch.distributions.binned_uniforms import BinnedUniforms
from observed import report

mean = BinnedUniforms(0.0, 10.0, torch.zeros(1, 1), 1).mean
report(mean)
