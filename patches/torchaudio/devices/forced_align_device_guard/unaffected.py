"""Aligns inside a function that torch.compile can compile only in part.

Needs: torchaudio>=2.9 torchaudio<2.10
"""

import torch
import torchaudio
from observed import report


@torch.compile(backend="eager")
def align(logits, targets):
    return torchaudio.functional.forced_align(logits.log_softmax(-1), targets)


torch.manual_seed(0)
report(*align(torch.rand(1, 12, 5), torch.tensor([[1, 3]])))
