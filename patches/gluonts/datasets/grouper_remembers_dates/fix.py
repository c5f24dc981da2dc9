"""Clears the grouper's dates before it reads a dataset."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


_DATES = ("first_timestamp", "last_timestamp")


def _read_dates(original: Any, grouper: Any, /, dataset: Any) -> None:
    """A date that the script has set itself stays."""
    attributes = vars(grouper)
    found, given = attributes.get("_dates_found", {}), attributes.get("_dates_given", {})
    first, last = (attributes[name] for name in _DATES)
    given = {
        name: given[name] if name in found and attributes[name] is found[name] else attributes[name] for name in _DATES
    }
    attributes.update(given)
    original(grouper, dataset)
    attributes.update(_dates_given=given, _dates_found={name: attributes[name] for name in _DATES})
    has_both = None not in (first, last, grouper.first_timestamp, grouper.last_timestamp)
    if has_both and (first.ordinal < grouper.first_timestamp.ordinal or last.ordinal > grouper.last_timestamp.ordinal):
        BUG.strikes()


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "MultivariateGrouper"), "_preprocess", _read_dates, expects=["dataset"])
