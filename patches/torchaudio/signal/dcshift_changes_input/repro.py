"""Shift a ramp with the limiter on, and look at the ramp."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import dcshift

wave = torch.linspace(-0.9, 0.9, 9)
dcshift(wave, 0.2, limiter_gain=0.05)
require(torch.equal(wave, torch.linspace(-0.9, 0.9, 9)), f"the input became {wave}")
