"""Multiplies the arrays of a scaled metric by a power of two, which rounds nothing and cancels out."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from .._rebuilt_metrics import wrap_core, wrap_values

BUG = Bug(__name__)
_ZERO = 1e-8


@dataclass
class _Score:
    """One pair of series. darts reads the history first, which sets the exponents."""

    metric: str
    season: Any
    exponents: Any = None


_score: ContextVar[_Score | None] = ContextVar("score", default=None)


def _mean(values: Any) -> Any:
    return np.nansum(values, axis=0) / np.maximum((values == values).sum(axis=0), 1)


def _exponents(score: _Score, history: Any) -> Any:
    """For each component. None if darts takes no real scale for zero."""
    steps = np.abs(history[score.season :] - history[: -score.season]).astype(float)
    size = _mean(steps) if score.metric == "ase" else np.sqrt(_mean(steps**2))
    is_small = (size**2 if score.metric == "sse" else size) <= _ZERO
    if not is_small.any():
        return None
    level = np.fmax.reduce(np.abs(history), axis=0, initial=0)
    is_small &= size > np.sqrt(np.finfo(history.dtype).eps) * level
    return np.where(is_small, -np.frexp(size)[1], 0) if is_small.any() else None


def _values(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(*args, **kwargs)
    if (score := _score.get()) is None:
        return found
    if kwargs.get("is_insample") and (exponents := _exponents(score, found[0])) is not None:
        BUG.strikes()
        score.exponents = exponents
    if score.exponents is None:
        return found
    return tuple(None if each is None else np.ldexp(each, score.exponents) for each in found)


def _scoring(metric: str, core: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_score, _Score(metric, args[3] if len(args) > 3 else kwargs.get("m", 1))):
        return core(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrap_values(patcher, module, _values)
    for name in ("ase", "sse", "rmsse"):
        wrap_core(patcher, module, name, partial(_scoring, name))
