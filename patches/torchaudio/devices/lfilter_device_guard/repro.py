"""Filter audio that lives on the second GPU."""

from compatshim.patches.torchaudio._toy import require_cuda_kernels, require_launches_on_second_gpu

require_cuda_kernels()

import torch
from torchaudio.functional import lfilter

waveform, a, b = (tensor.to("cuda:1") for tensor in (torch.rand(1, 64), torch.rand(3), torch.rand(3)))
lfilter(waveform, a, b)
if hasattr(torch.jit, "script"):
    torch.jit.script(lfilter)(waveform, a, b)
require_launches_on_second_gpu("iir_cu_kernel")
