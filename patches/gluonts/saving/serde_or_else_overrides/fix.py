"""Tells an `OrElse` which values its object was given."""

from __future__ import annotations

from contextlib import suppress
from contextvars import ContextVar
from functools import wraps
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_building: ContextVar[tuple[dict[str, Any], dict[str, Any]] | None] = ContextVar("building", default=None)
"""The OrElse defaults of the object that is being built, and its arguments."""


def _call(original: Any, default: Any, /, env: dict[str, Any]) -> Any:
    defaults, given = _building.get() or ({}, {})
    # Fields may share a default. They are filled in their order.
    name = next((name for name, each in defaults.items() if each is default and name not in env), None)
    if name not in given:
        return original(default, env)
    with suppress(Exception):
        if (computed := original(default, env)) == given[name]:
            return computed
    BUG.strikes()
    return given[name]


def apply(module: ModuleType, patcher: Patcher) -> None:
    or_else = patcher.expect(module, "OrElse")

    def declare(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        cls = original(*args, **kwargs)
        fields = cls.__dataclass_fields__.items()
        if defaults := {name: field.default for name, field in fields if isinstance(field.default, or_else)}:
            build = cls.__init__

            @wraps(build)
            def __init__(self: Any, /, *args: Any, **given: Any) -> None:
                with holding(_building, (defaults, given)):
                    build(self, *args, **given)

            cls.__init__ = __init__
        return cls

    patcher.wrap(or_else, "_call", _call, expects=["env"])
    patcher.wrap(module, "_dataclass", declare)
