"""Gives zeros for a selection among no variables, because Lightning takes its StopIteration for the data's end."""

from __future__ import annotations

import functools
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _allow_no_inputs(original: Any) -> Any:
    @functools.wraps(original)
    def forward(self: Any, x: Any, context: Any = None) -> Any:
        if self.num_inputs or context is None:
            return original(self, x, context)
        BUG.strikes()
        steps = context.shape[:-1]
        return context.new_zeros(*steps, self.hidden_size), context.new_zeros(*steps, 1, 0)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "VariableSelectionNetwork")
    patcher.expect(network, "num_inputs")
    patcher.expect(network, "forward", ["x", "context"])
    patcher.replace(network, "forward", _allow_no_inputs)  # a plain function, which torch.compile follows
