"""Learns a filter's coefficients on the CPU, and applies other filters.

Needs: torchaudio<2.1
"""

import torch
import torchaudio
from observed import report

torch.manual_seed(0)
sound = torch.rand(2, 400) - 0.5
wanted = torchaudio.functional.lowpass_biquad(sound, 8000, 1000)
a, b = torch.tensor([1.0, 0.1, 0.0], requires_grad=True), torch.tensor([0.3, 0.3, 0.3], requires_grad=True)
optimizer = torch.optim.SGD([a, b], lr=0.5)
for _ in range(5):
    optimizer.zero_grad()
    (torchaudio.functional.lfilter(sound, a, b) - wanted).square().mean().backward()
    optimizer.step()
report(a.detach(), b.detach(), torchaudio.functional.filtfilt(sound, a.detach(), b.detach()))
