"""For each changed attribute, a stack of changes that can be taken out in any order."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._lock import lock

ABSENT: Any = object()

stacks: dict[tuple[int, str], list[Layer]] = {}


class Layer:
    """One patch's change to one attribute. `make` turns what lies below into what is installed."""

    def __init__(self, owner: object, name: str, make: Callable[[Any], Any], passes_on: bool = False) -> None:
        self.owner, self.name, self.make = owner, name, make
        self.passes_on = passes_on
        """Whether what is installed does nothing once the layer is inactive."""
        self.around: Callable[..., Any] | None = None
        self.key = (id(owner), name)
        self.below = self.installed = ABSENT
        self.active = True

    def __str__(self) -> str:
        return qualified(self.owner, self.name)

    def _present(self) -> Any:
        return vars(self.owner).get(self.name, ABSENT)

    def install(self) -> None:
        while self.active:
            below = self._present()
            installed = self.make(below)
            with lock:
                if self.active and self._present() is below:  # otherwise another thread came between
                    setattr(self.owner, self.name, installed)
                    self.below, self.installed = below, installed
                    stacks.setdefault(self.key, []).append(self)
                    return

    def is_on_top(self) -> bool:
        return self._present() is self.installed

    def is_covered(self) -> bool:
        """Whether other code has since wrapped or replaced the attribute."""
        stack = stacks.get(self.key, [])[:]
        if self not in stack:
            return False
        above = stack[stack.index(self) :]
        return not above[-1].is_on_top() or any(high.below is not low.installed for low, high in zip(above, above[1:]))

    def remove(self) -> None:
        """Lift the layers above this one, take it out, and put them back."""
        lifted = []
        with lock:
            self.active = False
            stack = stacks.get(self.key, [])
            # Someone else's wrapper, or a reload, may lie on top. That stays.
            while self in stack and stack[-1].is_on_top():
                top = stack.pop()
                lifted.append(top)
                if top.below is ABSENT:
                    delattr(self.owner, self.name)
                else:
                    setattr(self.owner, self.name, top.below)
            if self in stack:
                stack.remove(self)
            if not stack:
                stacks.pop(self.key, None)
        for layer in reversed(lifted):
            layer.install()


def qualified(owner: object, name: str) -> str:
    return f"{getattr(owner, '__name__', type(owner).__name__)}.{name}"
