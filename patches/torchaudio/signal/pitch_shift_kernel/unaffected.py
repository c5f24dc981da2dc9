"""Shifts without gradients, and loads a state after the first call."""

import torch
from observed import report
from torchaudio.transforms import PitchShift

wave, shift = torch.sin(torch.arange(1000) / 3), PitchShift(8000, 12)
with torch.no_grad():
    report(shift(wave))
    shift.load_state_dict(shift.state_dict())
    report(shift(wave), list(shift.state_dict()))
