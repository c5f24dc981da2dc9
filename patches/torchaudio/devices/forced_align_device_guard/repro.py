"""Align emissions that live on the second GPU."""

from compatshim.kit.repro import skip
from compatshim.patches.torchaudio import _toy

_toy.require_cuda_kernels()

import torch
import torchaudio.functional

if not hasattr(torchaudio.functional, "forced_align"):
    skip("this torchaudio has no forced_align")

host_checks = _toy.compute_checks_on_host()
inputs = (
    torch.rand(1, 8, 4).log_softmax(-1),
    torch.tensor([[1, 2]]).int(),
    torch.tensor([8]),
    torch.tensor([2]),
)
torchaudio.functional.forced_align(*(tensor.to("cuda:1") for tensor in inputs))
_toy.require_launches_on_second_gpu("falign_cuda_step_kernel")
