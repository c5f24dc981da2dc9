"""Has WaveNet's table of values count its classes from 1. The table clamps them to its range."""

from __future__ import annotations

from functools import wraps
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

_note = striking_where(Bug(__name__))


def _flag_table(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> None:
    original(network, *args, **kwargs)
    network.lookup_values.counts_from_one = True


def _looking_up(original: Any) -> Any:
    @wraps(original)
    def forward(self: Any, indices: Any) -> Any:
        if not getattr(self, "counts_from_one", False):  # a table of the script's own
            return original(self, indices)
        _note((indices > 0) & (indices < len(self.bin_values)))
        return original(self, indices - 1)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("__init__", "__setstate__"):
        patcher.wrap(patcher.expect(module, "WaveNet"), name, _flag_table)
    patcher.replace(patcher.expect(module, "LookupValues"), "forward", _looking_up)
