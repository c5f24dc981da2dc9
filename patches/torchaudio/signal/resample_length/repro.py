"""Slow a clip down by 441, to just more samples than float32 can count."""

from compatshim.kit.repro import require
import torch
from torchaudio.functional import speed

slow, lengths = speed(torch.ones(1, 38045), 441, 0.003, torch.tensor([38045]))
require(slow.size(-1) == lengths.item() == 16777845, f"16777845 became {slow.size(-1)}, counted as {lengths.item()}")
