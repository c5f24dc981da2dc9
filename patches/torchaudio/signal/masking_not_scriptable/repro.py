"""Script a time mask, and compare it with Python's under one seed."""

from compatshim.kit.repro import require
from compatshim.patches.torchaudio._toy import require_torchscript
import torch
from torchaudio.transforms import TimeMasking


def masked(transform: torch.nn.Module) -> torch.Tensor:
    torch.manual_seed(1)
    return transform(torch.ones(1, 4, 30))


require_torchscript()
require(torch.equal(masked(torch.jit.script(TimeMasking(20))), masked(TimeMasking(20))), "the masks differ")
