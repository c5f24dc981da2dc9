"""Resamples every other sample of a batch, and one transposed clip."""

import torch
from observed import report
from torchaudio.functional import resample

batch = torch.arange(120.0).sin().view(3, 2, 20)
report(resample(batch[..., ::2], 2, 1), resample(batch.view(1, 60, 2).transpose(1, 2), 2, 1))
