"""What the fixes of datetime_attribute_timeseries share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._fitted.output import remembered_names


def remembers(model: Any, component: str) -> bool:
    """Whether a fitted model has kept this name, as a component's or at the start of a lagged feature's."""
    return any(name == component or name.startswith(f"{component}_") for name in remembered_names(model))


def with_columns(series: Any, values: Any, names: Sequence[str]) -> Any:
    """The series with other components. Static covariates stay, unless they are by component."""
    static = series.static_covariates
    kept = static.reset_index(drop=True) if static is not None and len(static) == 1 else None
    return series.from_times_and_values(series.time_index, values, columns=list(names), static_covariates=kept)
