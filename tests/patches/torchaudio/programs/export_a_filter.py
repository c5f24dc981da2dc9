"""Traces a filter with torch.fx and TorchScript, saves it, and runs the saved file.

Patches: torchaudio.lfilter_device_guard
Needs: torchaudio<2.1
"""

import torch
import torch.fx
import torchaudio
from observed import report


class Smooth(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a, self.b = torch.tensor([1.0, -0.5]), torch.tensor([0.5, 0.0])

    def forward(self, sound):
        return torchaudio.functional.lfilter(sound, self.a, self.b)


torch.manual_seed(0)
sound = torch.rand(1, 200) - 0.5
graph = torch.fx.symbolic_trace(Smooth())
report(graph(sound), graph.code, torch.jit.trace(Smooth(), sound)(sound))
torch.jit.script(Smooth()).save("smooth.pt")
report(torch.jit.load("smooth.pt")(sound))
