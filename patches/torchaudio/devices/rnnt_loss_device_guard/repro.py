"""Compute the transducer loss of logits that live on the second GPU."""

from compatshim.kit.repro import require
from compatshim.patches.torchaudio import _toy

_toy.require_cuda_kernels()

import torch
from torchaudio.functional import rnnt_loss

host_checks = _toy.compute_checks_on_host()
inputs = (
    torch.rand(1, 4, 3, 5),
    torch.tensor([[1, 2]]).int(),
    torch.tensor([4]).int(),
    torch.tensor([2]).int(),
)
rnnt_loss(*(tensor.to("cuda:1") for tensor in inputs), blank=0, reduction="none")
require(torch.cuda.current_device() == 0, f"rnnt_loss left the current device at {torch.cuda.current_device()}")
