"""Adds a noise that is very quiet, but not silent."""

import torch
from observed import report
from torchaudio.functional import add_noise

speech = torch.ones(2, 8)
mixed = add_noise(speech, torch.stack([torch.ones(8), torch.full((8,), 1e-6)]), torch.tensor([10.0, 10.0]))
report(mixed)
