"""Mask a long spectrogram under one seed, in float32 and in bfloat16."""

from compatshim.kit.repro import require
import torch
from torchaudio.transforms import TimeMasking


def masked(dtype: torch.dtype) -> torch.Tensor:
    torch.manual_seed(0)
    return torch.cat([TimeMasking(10)(torch.ones(1, 2, 3000, dtype=dtype)) for _ in range(9)]).float()


wrong = (masked(torch.bfloat16) != masked(torch.float32)).sum()
require(wrong == 0, f"bfloat16 masks {wrong} values otherwise")
