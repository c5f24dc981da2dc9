"""Follows the values that a fix of an operator has changed, through Qlib's workers and its cache in memory.

A handler must learn of them, and an old model must be able to have upstream's values instead.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import partial, wraps
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import flag_during, holding

from ..data._fitted.feed import Feed

_BY_ID: dict[str, Values] = {}
# For each shared wrapper of Expression.load: what lies below it, and the fixes that it serves.
_JOINED: WeakKeyDictionary[Any, tuple[Any, tuple[Values, ...]]] = WeakKeyDictionary()


class Values(Feed):
    """The fix calls `touch()` wherever it may have changed a value."""

    acts_in_loading = True
    old_models_had_bug = True

    def __init__(self, patch_id: str, bug: Bug, *operators: str) -> None:
        super().__init__(patch_id, bug)
        _BY_ID[patch_id], self._operators = self, operators
        self._is_undone = ContextVar("is_undone", default=False)
        self._is_loading = ContextVar("is_loading", default=False)
        self._loaded_undone: ContextVar[dict[Any, Any]] = ContextVar("loaded_undone")
        self._touches: ContextVar[list[bool] | None] = ContextVar("touches", default=None)
        self._task_strikes: ContextVar[list[bool] | None] = ContextVar("task_strikes", default=None)
        self._touched_series: WeakValueDictionary[int, Any] = WeakValueDictionary()

    @property
    def is_undone(self) -> bool:
        """Whether upstream's values are wanted for now. The fix must then change nothing."""
        return self._is_undone.get()

    def undone(self, twin: Any = None) -> AbstractContextManager[Any]:
        return holding(self._is_undone, True)

    def touch(self) -> None:
        if (touches := self._touches.get()) is not None:
            touches.append(True)
        else:
            self._strike()

    def is_named_in(self, fields: Any) -> bool:
        """Whether these fields use one of the operators, or a subclass of one."""
        classes = [getattr(sys.modules["qlib.data.ops"], name) for name in self._operators]
        for each in classes:
            classes += each.__subclasses__()
        return bool(re.search(rf"\b({'|'.join(each.__name__ for each in classes)})\s*\(", " ".join(map(str, fields))))

    def concerns(self, handler: Any) -> bool:
        """False if FilterCol drops every column that names the operators, as in the usual settings for Alpha158."""
        settings, fields = vars(handler), getattr(getattr(handler, "data_loader", None), "fields", None)
        if not isinstance(fields, dict) or settings.get("process_type") != "append":
            return True
        processors = [*settings["shared_processors"], *settings["infer_processors"]]
        if any(type(each).__module__ != "qlib.data.dataset.processor" for each in processors):
            return True
        filters = [each for each in processors if type(each).__name__ == "FilterCol"]
        is_dropped = [
            any(each.fields_group == group and name not in each.col_list for each in filters)
            for group, columns in fields.items()
            for field, name in zip(*columns)
            if self.is_named_in([field])
        ]
        return not (is_dropped and all(is_dropped))

    def follow(self, module: ModuleType, patcher: Patcher) -> None:
        """The function of the shared targets."""
        if module.__name__ == "qlib.data.base":
            patcher.replace(patcher.expect(module, "Expression"), "load", self._join)
        elif module.__name__ == "qlib.data.data":
            patcher.wrap(patcher.expect(module, "LocalExpressionProvider"), "expression", self._query)
            patcher.wrap(patcher.expect(module, "DatasetProvider"), "dataset_processor", flag_during(self._is_loading))
            patcher.wrap(patcher.expect(module, "ParallelExt"), "__call__", self._run_tasks)
        else:
            from ._caches import keep_out_of_caches

            keep_out_of_caches(self, module, patcher)

    def _strike(self) -> None:
        if (strikes := self._task_strikes.get()) is not None:
            strikes.append(True)
        else:
            self.bug.strikes()
            self.note()

    def _watched(self, call: Callable[[], Any]) -> tuple[Any, bool]:
        touches: list[bool] = []
        with holding(self._touches, touches):
            return call(), bool(touches)

    def answered_by(self, expression: Any, query: tuple[Any, ...]) -> Any:
        """The expression that is to be loaded for this one."""
        return expression

    def _join(self, below: Any) -> Any:
        """All such fixes share one wrapper. One each would soon take a long sum past Python's limit of recursion."""
        original, others = _JOINED.get(below, (below, ()))
        members = (*others, self)

        @wraps(original)
        def load(expression: Any, /, *args: Any, **kwargs: Any) -> Any:
            if is_expression(expression, "Feature"):  # raw data
                return original(expression, *args, **kwargs)
            query = (*args, *kwargs.items())
            for each in members:
                expression = each.answered_by(expression, query)
            if undone := [each for each in members if each.is_undone]:  # the cache holds only corrected values
                loaded, name = undone[0]._loaded_undone.get({}), str(expression)
                if (key := (name, *query, *undone)) not in loaded:
                    loaded[key] = expression._load_internal(*args, **kwargs).rename(name)
                return loaded[key]
            touches: list[list[bool]] = [[] for _ in members]
            tokens = [each._touches.set(own) for each, own in zip(members, touches)]
            try:
                series = original(expression, *args, **kwargs)
            finally:
                for each, token in zip(members, tokens):
                    each._touches.reset(token)
            for each, own in zip(members, touches):
                if own or id(series) in each._touched_series:
                    each._touched_series[id(series)] = series
                    each.touch()
            return series

        _JOINED[load] = original, members
        return load

    def _query(self, original: Any, /, *args: Any, **kwargs: Any) -> Any:
        """A touch may lie outside the dates that were asked for. Comparing settles that, once for each stock."""
        with holding(self._loaded_undone, {}):
            series, is_touched = self._watched(partial(original, *args, **kwargs))
            if is_touched and not self._task_strikes.get():
                with self.undone():
                    is_same = series.equals(original(*args, **kwargs))
                if not is_same:
                    self._strike()
        return series

    def _run_tasks(self, original: Any, workers: Any, /, iterable: Any) -> Any:
        """Each task loads one stock, perhaps in another process."""
        if not self._is_loading.get():
            return original(workers, iterable)
        tasks: Any = [(_in_worker, (self.mark.patch_id, self.is_undone, task), {}) for task in iterable]
        with holding(self._is_loading, False):
            outcomes = original(workers, tasks)
        if any(has_struck for _, has_struck in outcomes):
            self._strike()
        return [result for result, _ in outcomes]


class ValuesOfForm(Values):
    """For a fix that depends on an operator's arguments, or on a sign such as +, and not only on its name."""

    def __init__(self, patch_id: str, bug: Bug, has_form: Callable[[Any], bool]) -> None:
        super().__init__(patch_id, bug)
        self._has_form = has_form

    def is_named_in(self, fields: Any) -> bool:
        from qlib.data.data import ExpressionD

        try:
            parts = [ExpressionD.get_expression_instance(str(field)) for field in fields]
        except Exception:  # Qlib reports it, unless a server that knows the operator has cached the field
            return False
        for part in parts:
            parts += (each for each in getattr(part, "__dict__", {}).values() if is_expression(each))
        return any(map(self._has_form, parts))


def is_expression(value: Any, *names: str) -> bool:
    """Whether it is one of Qlib's expressions, of one of these classes if any are given."""
    return descends_from(type(value), "qlib", *names or ["Expression"])


def _in_worker(patch_id: str, is_undone: bool, task: Any) -> tuple[Any, bool]:
    function, args, kwargs = task
    if (values := _BY_ID.get(patch_id)) is None:  # a new process that was kept unpatched
        return function(*args, **kwargs), False
    strikes: list[bool] = []
    with holding(values._is_undone, is_undone), holding(values._task_strikes, strikes):
        return function(*args, **kwargs), bool(strikes)
