"""Hands `distribution` a copy of the argument that it scales, which is the last."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _build(original: Any, output: Any, /, distr_args: Any, loc: Any = None, scale: Any = None) -> Any:
    if scale is not None:
        BUG.strikes()
        distr_args = (*distr_args[:-1], distr_args[-1].clone())
    return original(output, distr_args, loc, scale)


def apply(module: ModuleType, patcher: Patcher) -> None:
    name = "NegativeBinomialOutput" if module.__name__.endswith("negative_binomial") else "PoissonOutput"
    patcher.wrap(patcher.expect(module, name), "distribution", _build, expects=["distr_args", "loc", "scale"])
