"""The series that one fix has corrected in this process."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from operator import is_
from types import ModuleType
from typing import Any
from weakref import WeakValueDictionary

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.marks import Mark


def is_series(value: Any) -> bool:
    return hasattr(type(value), "all_values")


def series_in(value: Any) -> Iterator[Any]:
    """Of a lazy sequence only the first, because each may be read from a disk."""
    if is_series(value):
        yield value
    elif isinstance(value, (list, tuple)):
        for each in value:
            yield from series_in(each)
    elif _is_lazy(value):
        yield value[0]


def with_each_series(value: Any, change: Callable[[Any], Any]) -> Any:
    """The same argument, with its series changed."""
    if is_series(value):
        return change(value)
    if (first := next(series_in(value), None)) is None or (_is_lazy(value) and change(first) is first):
        return value
    changed = [with_each_series(each, change) for each in value]
    return value if not _is_lazy(value) and all(map(is_, changed, value)) else changed


def _is_lazy(value: Any) -> bool:
    is_other = isinstance(value, Sequence) and not isinstance(value, (str, bytes, list, tuple))
    return is_other and len(value) > 0 and is_series(value[0])


def remembered_names(model: Any) -> list[str]:
    """The names of the features and components that a fitted model has kept."""
    kept = (vars(model).get(name) for name in ("training_series", "past_covariate_series", "future_covariate_series"))
    components = [name for series in filter(is_series, kept) for name in series.components]
    return [*components, *(vars(model).get("_lagged_feature_names") or ())]


class Output:
    """A series is known by its identity, and a new component by its name, which survives slicing and stacking.

    A subclass can tell more, and can undo the correction.
    """

    is_needed_to_serve = True
    """False if the correction is saved in another object, which then does the same unpatched."""

    def __init__(self, patch_id: str, bug: Bug) -> None:
        self.mark, self.bug = Mark(patch_id), bug
        self.names: set[str] = set()
        self.checked: ContextVar[Any] = ContextVar("checked", default=None)
        """The model whose present call has had its series checked, so that the datasets made of them need not be."""
        self._series: WeakValueDictionary[int, Any] = WeakValueDictionary()

    def guard(self, module: ModuleType, patcher: Patcher) -> None:
        """The function of the targets in `_fitted`."""
        from .learners import guard

        guard(self, module, patcher)

    def __bool__(self) -> bool:
        """False while nothing has been corrected, as in most runs."""
        return bool(self.names or self._series)

    def add(self, result: Any, names: Iterable[str] = ()) -> Any:
        """Note that the series in `result`, and any component with one of these names, are corrected."""
        self._series.update((id(each), each) for each in series_in(result))
        self.names.update(names)
        return result

    def includes(self, series: Any) -> bool:
        return id(series) in self._series or not self.names.isdisjoint(series.components)

    def concerns(self, learner: Any) -> bool:
        """False for an object that doesn't read what the fix changes."""
        return not descends_from(type(learner), "darts", "StaticCovariatesTransformer")

    def was_seen_by(self, learner: Any, series: Any) -> bool | None:
        """Whether what it remembers shows that it was fitted on the corrected form. None if it doesn't show."""
        return None

    def with_bug(self, learner: Any, series: Any) -> Any:
        """A corrected series as upstream would have made it, or None if that can't be told."""
        return None

    def is_harmless_to(self, record_holder: Any) -> bool:
        """Whether an object that is given the old form has no bug of its own, and so needs no retraining."""
        return False

    def completed(self, series: Any) -> Any:
        """Any series, as an object that was fitted on the corrected form expects it."""
        return series
