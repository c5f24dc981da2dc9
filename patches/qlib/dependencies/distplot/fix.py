"""Lends plotly a `create_distplot` while Qlib imports it. Afterwards only Qlib has it."""

from __future__ import annotations

from itertools import cycle
from types import ModuleType
from typing import Any

import numpy as np
from plotly import figure_factory, graph_objects
from plotly.colors import DEFAULT_PLOTLY_COLORS

from compatshim import Bug, Patcher

BUG = Bug(__name__)

_CURVE_POINTS = 500


def create_distplot(
    hist_data: Any,
    group_labels: Any,
    bin_size: Any = 1.0,
    curve_type: str = "kde",
    colors: Any = None,
    histnorm: str = "probability density",
    show_hist: bool = True,
    show_curve: bool = True,
    show_rug: bool = False,
) -> Any:
    """Each sample's histogram, and then each one's density. Qlib never asks for a rug, so there is none."""
    from scipy import stats

    bars, curves, widths = [], [], np.broadcast_to(bin_size, len(hist_data))
    for sample, label, width, colour in zip(hist_data, group_labels, widths, cycle(colors or DEFAULT_PLOTLY_COLORS)):
        low, high = float(min(sample)), float(max(sample))
        shared = {"name": label, "legendgroup": label, "marker_color": colour, "xaxis": "x", "yaxis": "y"}
        if show_hist:
            bins = {"xbins": {"start": low, "end": high, "size": width}, "autobinx": False}
            bars.append(graph_objects.Histogram(x=sample, histnorm=histnorm, opacity=0.7, **bins, **shared))
        if show_curve:
            density = stats.norm(*stats.norm.fit(sample)) if curve_type == "normal" else stats.gaussian_kde(sample)
            x = np.linspace(low, high, _CURVE_POINTS, endpoint=False)
            y = density.pdf(x) * (width if histnorm == "probability" else 1)
            curves.append(graph_objects.Scatter(x=x, y=y, mode="lines", showlegend=not show_hist, **shared))
    return graph_objects.Figure(bars + curves, {"barmode": "overlay"})


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not hasattr(figure_factory, "create_distplot"):
        BUG.strikes()
    patcher.during_import().add(figure_factory, "create_distplot", create_distplot)
