"""From darts 0.36, a new series may share its source's frame of static covariates, and rename the rows."""

from typing import Any

from compatshim.kit.stand_in import stand_in


def with_own_frame(series: Any) -> Any:
    """A stand-in whose frame can be renamed without harm."""
    if (static := series.static_covariates) is None:
        return series
    return stand_in(series, _attrs={**series._attrs, "static_covariates": static.copy()})


def is_renamed(twin: Any, series: Any) -> bool:
    return twin is not series and not twin.static_covariates.index.equals(series.static_covariates.index)
