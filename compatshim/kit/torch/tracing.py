"""Lets a fix look at a tensor's values, without stopping torch.compile, export or vmap. Not for TorchScript."""

from collections.abc import Callable

import torch
from torch import Tensor

from compatshim import Bug

is_compiling = getattr(getattr(torch, "compiler", None), "is_compiling", None) or torch._utils.is_compiling
"""Whether torch.compile or export is tracing, on any torch from 2.0."""


def is_eager() -> bool:
    """Whether Python may branch on sizes and values, because no tracer would record the choice."""
    return not (is_compiling() or torch.jit.is_tracing())


def _is_readable(tensor: Tensor) -> bool:
    if not is_eager() or type(tensor) is not Tensor or tensor.is_meta:
        return False
    return not torch._C._functorch.is_functorch_wrapped_tensor(tensor)


def may_have_any(flags: Tensor) -> bool:
    """False only if every entry is known to be false. It doesn't read a tensor that is only being traced."""
    return not _is_readable(flags) or bool(flags.any())


def striking_where(bug: Bug) -> Callable[[Tensor], None]:
    """A function that strikes if any entry is true. It doesn't read a tensor that is only being traced."""

    def note(is_wrong: Tensor) -> None:
        if _is_readable(is_wrong) and is_wrong.any():
            bug.strikes()

    return note
