"""Remembers a callback's attributes before a training, to start it afresh for the next one.

A list or another container may be the callback's own state, or the script's, to collect results in. It counts as the
script's if it may be an argument of the constructor, if it is a global variable, or if two callbacks hold it.
"""

from __future__ import annotations

import copy
import inspect
from collections import Counter, deque
from contextlib import suppress
from operator import is_
from typing import Any

_CONTAINERS = (list, dict, set, deque)


def _fields(callback: Any) -> dict[str, Any]:
    return getattr(callback, "__dict__", {})


def _parameters(callback: Any) -> dict[str, bool]:
    """The parameters of its constructors, and whether each may be a container of the script's."""
    found: dict[str, bool] = {}
    for cls in reversed(type(callback).__mro__):
        if "__init__" in vars(cls):
            is_scripts = not cls.__module__.startswith(("lightning.", "pytorch_lightning."))
            with suppress(TypeError, ValueError):
                for each in list(inspect.signature(vars(cls)["__init__"]).parameters.values())[1:]:
                    if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                        found[each.name] = is_scripts and (each.default is each.empty or each.default is None)
    return found


def _own_containers(callback: Any, shared: set[int]) -> dict[str, Any]:
    fields, given = _fields(callback), _parameters(callback)
    kept_as = {*fields, *(name.lstrip("_") for name in fields)}
    if any(may_be_container and name not in kept_as for name, may_be_container in given.items()):
        return {}  # any of them may be that argument, under another name
    shared = shared | set(map(id, getattr(inspect.getmodule(type(callback)), "__dict__", {}).values()))
    return {
        name: copy.copy(value)
        for name, value in fields.items()
        if isinstance(value, _CONTAINERS)
        and given.keys().isdisjoint([name, name.lstrip("_")])
        and id(value) not in shared
    }


def _hold_the_same(one: Any, other: Any) -> bool:
    ones, others = ([*each, *each.values()] if isinstance(each, dict) else list(each) for each in (one, other))
    return len(ones) == len(others) and all(map(is_, ones, others))


class FreshState:
    """A callback's attributes, as they were before training. `shared` has the ids of containers to leave alone."""

    def __init__(self, callback: Any, shared: set[int]) -> None:
        self.callback, self.fields = callback, dict(_fields(callback))
        self.own_containers = _own_containers(callback, shared)
        self.after_training: dict[str, Any] = {}

    def note_end_of_training(self) -> None:
        self.after_training = dict(_fields(self.callback))
        # A container that training didn't change needs no fresh start. It stays the same object.
        self.own_containers = {
            name: before
            for name, before in self.own_containers.items()
            if not _hold_the_same(before, self.fields[name])
        }

    def restore(self, callback: Any) -> Any:
        """Start the callback, or a copy of it, afresh. What the script has set since the training stays."""
        fields, left = _fields(callback), self.after_training
        set_since = {name: value for name, value in fields.items() if name not in left or value is not left[name]}
        fields.clear()
        fields.update(self.fields)
        fields.update({name: copy.copy(before) for name, before in self.own_containers.items()})
        fields.update(set_since)
        return callback


def fresh_states(callbacks: list[Any]) -> list[FreshState]:
    """The present state of each."""
    holders = Counter(key for callback in callbacks for key in set(map(id, _fields(callback).values())))
    shared = {key for key, count in holders.items() if count > 1}
    return [FreshState(callback, shared) for callback in callbacks]
