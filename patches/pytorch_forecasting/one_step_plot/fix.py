"""Draws the error bars of a one-step forecast with absolute lengths, because matplotlib rejects negative ones."""

from __future__ import annotations

import importlib
import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._base import base_model_in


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
    draw = axes.errorbar
    axes.errorbar = lambda *points, yerr, **style: draw(*points, yerr=abs(yerr), **style)
    try:
        return original(*call.args, **call.kwargs)
    finally:
        del axes.errorbar


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "plot_prediction", _plot, expects=["x", "idx", "ax"])
