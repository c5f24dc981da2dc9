"""For the fixes that compatshim 0.6.0 applied without recording them. A record of its time says nothing about them."""

from __future__ import annotations

from compatshim import Bug
from compatshim.kit.marks import RECORD, Mark

from .output import Output

_LATE = {
    "darts.arima_samples",
    "darts.backtest_relative_position",
    "darts.covariates_by_position",
    "darts.roll_size_misaligned",
}
_CAME_WITH_THEM = Mark("darts.calendar_period_by_span")
"""0.6.0 did record this one, on all but an ensemble, whose regression has it."""


class _LateMark(Mark):
    def was_fitted_with(self, holder: object) -> bool | None:
        found, attributes = super().was_fitted_with(holder), vars(holder)
        if found is not False or not _LATE.isdisjoint(attributes[RECORD]):
            return found
        regression = attributes.get("ensemble_model", attributes.get("regression_model"))
        return _CAME_WITH_THEM.was_fitted_with(holder if regression is None else regression) or None


class LateOutput(Output):
    def __init__(self, patch_id: str, bug: Bug) -> None:
        super().__init__(patch_id, bug)
        self.mark = _LateMark(patch_id)
