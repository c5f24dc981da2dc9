"""Computes the loss and its gradient in Python, and in TorchScript that it never saves.

Needs: torchaudio<2.11
"""

import torch
from observed import report
from torchaudio.transforms import RNNTLoss
from torchaudio_setup import transducer_batch

logits, *rest = transducer_batch()
for criterion in (RNNTLoss(), torch.jit.script(RNNTLoss())):
    loss = criterion(logits.requires_grad_(), *rest)
    report(loss, torch.autograd.grad(loss, logits))
