"""Trains through a filter and the transducer loss in Python.

Needs: torchaudio>=2.11
"""

import torch
from observed import report
from torchaudio.functional import lfilter, rnnt_loss
from torchaudio_setup import transducer_batch

logits, *rest = transducer_batch()
loss = rnnt_loss(
    lfilter(logits.requires_grad_(), torch.tensor([1, -0.5]), torch.tensor([0.2, 0.1])).contiguous(), *rest
)
report(loss, torch.autograd.grad(loss, logits))
