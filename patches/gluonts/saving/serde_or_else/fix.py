"""Makes `OrElse` hashable, which is how dataclasses tell that a default is safe to share."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

from compatshim import Bug, NotNeeded, Patcher

BUG = Bug(__name__)
_CHECKS_FOR_A_HASH = sys.version_info >= (3, 11)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not _CHECKS_FOR_A_HASH:
        raise NotNeeded("this Python accepts a default that has no hash")
    or_else = patcher.expect(module, "OrElse")

    def hashed(default: Any) -> int:
        return hash(default.fn)

    def declare(original: Any, /, cls: Any, *args: Any, **kwargs: Any) -> Any:
        defaults = (getattr(value, "default", value) for value in vars(cls).values())  # also of `field(default=...)`
        if any(type(default).__hash__ is or_else.__hash__ for default in defaults):
            BUG.strikes()
        return original(cls, *args, **kwargs)

    hashed.__module__, hashed.__qualname__ = or_else.__module__, "OrElse.__hash__"  # so that it pickles by that name
    patcher.replace(or_else, "__hash__", lambda _: hashed)
    patcher.wrap(module, "_dataclass", declare, expects=["cls"])
