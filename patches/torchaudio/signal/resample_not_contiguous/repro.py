"""Resample a stereo batch that was stored with its channels last."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import resample

batch = torch.arange(120.0).sin().view(3, 20, 2).transpose(1, 2)
require(torch.equal(resample(batch, 2, 1), resample(batch.contiguous(), 2, 1)), "the layout changes the result")
