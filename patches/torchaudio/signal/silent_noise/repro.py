"""Add noise to two clips. The second piece of noise is silent."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import add_noise

speech = torch.ones(2, 8)
mixed = add_noise(speech, torch.stack([torch.ones(8), torch.full((8,), 0.0)]), torch.tensor([10.0, 10.0]))
require(torch.equal(mixed[1], speech[1]), f"the second clip is {mixed[1]}")
