"""Shift by an octave, and again with a new PitchShift that has loaded the first one's state."""

from compatshim.kit.repro import require
import torch
from torchaudio.transforms import PitchShift

wave, first, second = torch.sin(torch.arange(1000) / 3), PitchShift(8000, 12), PitchShift(8000, 12)
expected = first(wave)
second.load_state_dict(first.state_dict())
require(torch.equal(second(wave), expected), "the loaded PitchShift gives other audio")
require(not expected.requires_grad, "an optimizer would train the filter")
