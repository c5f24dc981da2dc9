"""Reports a strike that depends on a tensor's values, without stopping torch.compile, export or vmap."""

from collections.abc import Callable

import torch
from torch import Tensor

from compatshim import Bug

_is_compiling = getattr(getattr(torch, "compiler", None), "is_compiling", None) or torch._utils.is_compiling


def striking_where(bug: Bug) -> Callable[[Tensor], None]:
    """A function that strikes if any entry is true. It doesn't read a tensor that is only being traced."""

    def note(is_wrong: Tensor) -> None:
        if _is_compiling() or torch.jit.is_tracing() or type(is_wrong) is not Tensor or is_wrong.is_meta:
            return
        if not torch._C._functorch.is_functorch_wrapped_tensor(is_wrong) and is_wrong.any():
            bug.strikes()

    return note
