"""The stretches of the inputs that a regression model's batched backtest reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ._running import stride_tells_apart, times_between

_FIRST_BOUND = {"target": 2, "past": 4, "future": 6}
"""Where each input's start stands among the boundaries. Its end comes next."""


def _unused_lags(model: Any) -> Iterator[tuple[str, int, int]]:
    """An input, its start (0) or end (1), and the steps from its outermost lag there to the outermost that is used."""
    for kind, by_component in model.component_lags.items():
        used = [lag for lags in by_component.values() for lag in lags]
        for side, extreme in enumerate((min, max)):
            if steps := extreme(used) - extreme(model.lags[kind]):
                yield kind, side, steps


def without_unused_lags(model: Any, series: Any, boundaries: Any) -> tuple[Any, ...]:
    """Narrows each stretch to the lags that some component has.

    darts also counts a "default_lags" that no component took, and then makes a forecast of each spare row.
    """
    bounds = list(boundaries)
    step = series.freq if series.has_datetime_index else 1  # an integer boundary is a position
    for kind, side, steps in _unused_lags(model):
        bounds[_FIRST_BOUND[kind] + side] += steps * step
    return tuple(bounds)


def forecasts_spare_rows(model: Any, series: Any, boundaries: Any, target_overrun: int = 0) -> bool:
    """Whether darts' own stretches give other forecasts. A row needs every input, so each must be too long for that."""
    spare = {kind: [0, target_overrun if kind == "target" else 0] for kind in model.lags}
    for kind, side, steps in _unused_lags(model):
        spare[kind][side] += abs(steps)
    early, late = (min(each[side] for each in spare.values()) for side in (0, 1))
    if early or not late:
        return early > 0
    count = len(times_between(boundaries[0], boundaries[1], series.freq))
    return stride_tells_apart(count, count + late)
