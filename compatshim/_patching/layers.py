"""For each changed attribute, a stack of changes that can be taken out in any order."""

from __future__ import annotations

from _thread import RLock
from collections.abc import Callable
from typing import Any

from .._model.order import Rank
from .aliases import Aliases

ABSENT: Any = object()
"""Stands for an attribute that its owner doesn't have, or only inherits."""


class Layer:
    """One patch's change to one attribute."""

    def __init__(
        self, owner: object, name: str, make: Callable[[Any], Any], source: Any, is_wrapper: bool = False
    ) -> None:
        self.owner, self.name, self.key = owner, name, (id(owner), name)
        self.make = make
        """Turns what lies below into what is installed."""
        self.source = source
        """The function that the fix gave, or None for a plain value."""
        self.is_wrapper = is_wrapper
        """A wrapper only passes calls on once its layer is inactive, so it is harmless if it can't be taken out."""
        self.below = self.installed = ABSENT
        self.active = True
        self.run: object = None
        """The patcher that made it, while its fix is running. It tells a second change from a repeated one."""
        self.rank: Rank = ()
        """Its place in a stack, whenever it is installed."""
        self.library = ""
        """The library that its patch is for."""

    def __str__(self) -> str:
        return qualified(self.owner, self.name)

    def present(self) -> Any:
        """What the owner holds under this name now."""
        return vars(self.owner).get(self.name, ABSENT)

    def has_source_like(self, other: Layer) -> bool:
        """Whether the same lines of a fix made both."""
        own, others = (getattr(layer.source, "__code__", type(layer.source)) for layer in (self, other))
        return own is others


class Stacks:
    """The layers that are installed, lowest first."""

    def __init__(self) -> None:
        self.lock = RLock()
        self.layers: dict[tuple[int, str], list[Layer]] = {}
        self._aliases = Aliases(
            lambda: [(each.below, each.installed) for stack in self.layers.values() for each in stack]
        )

    def install(self, layer: Layer) -> None:
        """Put `layer` in its place: lift the layers of a higher rank, install it, and put them back."""
        with self.lock:
            lifted = self._lift(layer.key, lambda stack: stack[-1].rank > layer.rank)
        try:
            self._put_on_top(layer)
        finally:
            for above in reversed(lifted):
                self.install(above)

    def _lift(self, key: tuple[int, str], must_go: Callable[[list[Layer]], bool]) -> list[Layer]:
        """Take layers off the top. Someone else's wrapper, or a reload, may lie there, and that stays."""
        stack, lifted = self.layers.get(key, []), []
        while stack and must_go(stack) and stack[-1].present() is stack[-1].installed:
            top = stack.pop()
            lifted.append(top)
            if top.below is ABSENT:
                delattr(top.owner, top.name)
            else:
                setattr(top.owner, top.name, top.below)
                self._aliases.restore(top.owner, top.name, top.installed, top.below)
        if not stack:
            self.layers.pop(key, None)
        return lifted

    def _put_on_top(self, layer: Layer) -> None:
        while layer.active:
            below = layer.present()
            installed = layer.make(below)
            with self.lock:
                if layer.active and layer.present() is below:  # otherwise another thread came between
                    setattr(layer.owner, layer.name, installed)
                    layer.below, layer.installed = below, installed
                    self.layers.setdefault(layer.key, []).append(layer)
                    self._aliases.follow(layer.owner, layer.name, below, installed, layer.source, layer.library)
                    return

    def remove(self, layer: Layer) -> None:
        """Lift the layers above this one, take it out, and put them back."""
        with self.lock:
            layer.active = False
            lifted = self._lift(layer.key, lambda stack: layer in stack)
            stack = self.layers.get(layer.key, [])
            if layer in stack:
                stack.remove(layer)
            if not stack:
                self.layers.pop(layer.key, None)
        for above in reversed(lifted):
            self.install(above)

    def is_covered(self, layer: Layer) -> bool:
        """Whether other code has since wrapped or replaced the attribute."""
        stack = self.layers.get(layer.key, [])[:]
        if layer not in stack:
            return False
        above = stack[stack.index(layer) :]
        is_on_top = above[-1].present() is above[-1].installed
        return not is_on_top or any(high.below is not low.installed for low, high in zip(above, above[1:]))


STACKS = Stacks()
"""Modules and classes belong to the whole process, so all patchers share this one record of what lies on them."""


def qualified(owner: object, name: str) -> str:
    """An attribute's name for a message."""
    return f"{getattr(owner, '__name__', type(owner).__name__)}.{name}"
