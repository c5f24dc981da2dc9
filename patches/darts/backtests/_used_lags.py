"""The stretches of the inputs that a regression model's batched backtest reads."""

from __future__ import annotations

from typing import Any

_FIRST_BOUND = {"target": 2, "past": 4, "future": 6}
"""Where each input's start stands among the boundaries. Its end comes next."""


def without_unused_lags(model: Any, series: Any, boundaries: Any) -> tuple[Any, ...]:
    """Narrows each stretch to the lags that some component has.

    darts also counts a "default_lags" that no component took, and then makes a forecast of each spare row.
    """
    bounds = list(boundaries)
    step = series.freq if series.has_datetime_index else 1  # an integer boundary is a position
    for kind, by_component in model.component_lags.items():
        used = [lag for lags in by_component.values() for lag in lags]
        for side, extreme in enumerate((min, max)):
            if spare := extreme(used) - extreme(model.lags[kind]):
                bounds[_FIRST_BOUND[kind] + side] += spare * step
    return tuple(bounds)
