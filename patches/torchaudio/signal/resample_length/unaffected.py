"""Resamples clips whose new length is just over a whole number, and which float32 rounds down."""

import torch
from observed import report
from torchaudio.functional import resample, speed
from torchaudio.transforms import Speed

samples = 441 * 1000 + 215  # times 160 / 441, that is 160078.005
wave, lengths = torch.sin(torch.arange(samples + 100.0))[None], torch.tensor([samples])
report(resample(wave[:, :samples], 441, 160), speed(wave, 160, 2.757, lengths), Speed(160, 2.757)(wave, lengths))
