"""The record of all that one patch has changed."""

from __future__ import annotations

from collections.abc import Callable

from .._errors import warn_once
from .._model.order import Rank
from .layers import Layer, Stacks


class Changes:
    """A patch's layers and clean-ups. It is true if there are any. Once undone, it takes no more."""

    def __init__(self, stacks: Stacks, rank: Rank = (), library: str = "") -> None:
        self.rank, self.library = rank, library
        self.layers: list[Layer] = []
        self.found_present = False
        """Whether the fix tried to add something that was there already."""
        self._stacks, self._is_open = stacks, True
        self._cleanups: list[Callable[[], None]] = []
        self._children: list[Changes] = []

    def __bool__(self) -> bool:
        return bool(self.layers or self._cleanups)

    def child(self) -> Changes:
        """A record that can be undone by itself, and that is undone with this one at the latest."""
        child = Changes(self._stacks, self.rank, self.library)
        self._children.append(child)
        child._is_open = self._is_open
        return child

    def add(self, layer: Layer) -> None:
        """Install `layer`. It replaces what the same lines did to this attribute in an earlier run, as on a reload."""
        with self._stacks.lock:
            alike = [each for each in self.layers if each.has_source_like(layer)]
            # A fix may wrap one function in two modules. The second module then holds the first wrapper already.
            if not self._is_open or any(each.key != layer.key and each.installed is layer.present() for each in alike):
                return
            outdated = [each for each in alike if each.key == layer.key and _is_repeated(each, layer)]
            self.layers = [each for each in self.layers if each not in outdated] + [layer]
        for each in reversed(outdated):
            self._stacks.remove(each)
        layer.rank, layer.library = self.rank, self.library
        self._stacks.install(layer)

    def add_cleanup(self, cleanup: Callable[[], None]) -> None:
        """Call `cleanup` after the layers are taken out, or now if that has happened."""
        self._cleanups.append(cleanup)
        if not self._is_open:
            self.undo()

    def covered(self) -> list[Layer]:
        """The layers that other code has since wrapped or replaced."""
        return [layer for layer in self.layers if self._stacks.is_covered(layer)]

    def undo(self) -> None:
        """Take everything off, newest first."""
        with self._stacks.lock:
            stuck = [layer for layer in self.covered() if not layer.is_wrapper]
            self._is_open = False
            layers, cleanups, children = self.layers, self._cleanups, self._children
            self.layers, self._cleanups, self._children = [], [], []
        for child in children:
            child.undo()
        for layer in reversed(layers):
            self._stacks.remove(layer)
        for layer in stuck:
            warn_once(f"the change to {layer} may stay in force, because other code has since wrapped or replaced it")
        for cleanup in reversed(cleanups):
            try:
                cleanup()
            except Exception as error:
                warn_once(f"a patch's clean-up failed: {error!r}")


def _is_repeated(earlier: Layer, new: Layer) -> bool:
    return new.run is None or earlier.run is not new.run or earlier.source is new.source
