"""Aligns a transcript on the CPU, and merges the frames into tokens.

Patches: torchaudio.forced_align_device_guard
Needs: torchaudio>=2.1 torchaudio<2.10
"""

import torch
import torchaudio
from observed import report

torch.manual_seed(0)
emissions = torch.rand(1, 30, 6).log_softmax(-1)
path, scores = torchaudio.functional.forced_align(emissions, torch.tensor([[1, 4, 4, 2]]))
report(
    path,
    scores,
    [(span.token, span.start, span.end) for span in torchaudio.functional.merge_tokens(path[0], scores[0])],
)
