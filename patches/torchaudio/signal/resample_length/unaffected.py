"""Resamples a clip of a length that float32 computes rightly."""

import torch
from observed import report
from torchaudio.functional import speed
from torchaudio.transforms import Speed

wave, lengths = torch.sin(torch.arange(441 * 100 + 215.0))[None], torch.tensor([441 * 100 + 215])
report(speed(wave, 160, 2.757, lengths), Speed(160, 2.757)(wave, lengths))
