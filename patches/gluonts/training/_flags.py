"""Lets a fix branch on a tensor's values where they can be read."""

from __future__ import annotations

from typing import Any

import torch

is_compiling = getattr(getattr(torch, "compiler", None), "is_compiling", None) or torch._utils.is_compiling


def is_known_clear(flags: Any) -> bool:
    """Whether no entry is true. Of a tensor that is being traced, that is never known."""
    if is_compiling() or torch.jit.is_tracing() or type(flags) is not torch.Tensor:
        return False
    try:
        return not flags.any()
    except RuntimeError:  # as under vmap
        return False
