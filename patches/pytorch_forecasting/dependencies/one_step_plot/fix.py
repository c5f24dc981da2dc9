"""Draws each bar of a one-step forecast from quantile to quantile, because matplotlib rejects negative lengths."""

from __future__ import annotations

import importlib
import inspect
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)


def _draw_between(draw: Any, x: Any, actual: Any, *, yerr: Any, **style: Any) -> Any:
    """`yerr` holds the signed distances from the actual value, which may lie outside the bar."""
    if yerr[0] != 0 or yerr[1] < 0:  # the library's bar is right only if it starts at the actual value
        BUG.strikes()
    low, high = yerr.min(), yerr.max()
    anchor = low.clamp_min(0) + high.clamp_max(0)
    return draw(x, actual + anchor, yerr=yerr.new_tensor([[anchor - low], [high - anchor]]), **style)


def _plot(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    if call.arguments["x"]["decoder_lengths"][call.arguments.get("idx", 0)] != 1:
        return original(*args, **kwargs)
    try:
        pyplot = importlib.import_module("matplotlib.pyplot")
    except ImportError:  # the original says what to install
        return original(*args, **kwargs)
    axes = call.arguments.get("ax")
    if axes is None:
        axes = call.arguments["ax"] = pyplot.subplots()[1]  # the original, too, draws all targets on one
    if "errorbar" in vars(axes):  # the script's own
        return original(*args, **kwargs)
    axes.errorbar = partial(_draw_between, axes.errorbar)
    try:
        return original(*call.args, **call.kwargs)
    finally:
        del axes.errorbar


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "plot_prediction", _plot, expects=["x", "idx", "ax"])
