"""The changes that a fix may make, recorded so that they can be undone in any order."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from ._errors import PatchError, warn_once
from ._layers import ABSENT, Layer, qualified
from ._lock import lock


class Patcher:
    """Handed to a fix. A patch changes each attribute once: a second change replaces its first.

    A fix may keep its patcher and use it later. Once the patch is reverted, it does nothing.
    """

    def __init__(self) -> None:
        self._layers: dict[tuple[int, str], Layer] = {}
        self._cleanups: list[Callable[[], None]] = []
        self._open = True

    def expect(self, owner: object, name: str, parameters: Sequence[str] = ()) -> Any:
        """Return `owner.name`, or raise PatchError if it is missing or lacks one of these parameters."""
        where = qualified(owner, name)
        if not hasattr(owner, name):
            raise PatchError(f"expected {where}, but it does not exist")
        found = getattr(owner, name)
        if parameters:
            present = list(inspect.signature(found).parameters)
            if not set(parameters) <= set(present):
                raise PatchError(
                    f"expected {where} to take ({', '.join(parameters)}), but it takes ({', '.join(present)})"
                )
        return found

    def wrap(
        self,
        owner: object,
        name: str,
        around: Callable[..., Any],
        *,
        expects: Sequence[str] = (),
        adds: dict[str, object] | None = None,
    ) -> None:
        """Send calls of a function or any kind of method to `around(original, *args, **kwargs)`.

        `args` starts with `self` or `cls`, and `original` takes it too.
        expects: parameters that the target must have.
        adds: keyword-only parameters that `around` adds, with their defaults, for the signature.
        """
        from ._wrapper import Wrapper

        self.expect(owner, name, expects)

        def call(original: Callable[..., Any], _: object, args: Any, kwargs: Any) -> Any:
            if layer.active:
                return around(original, *args, **kwargs)
            return original(*args, **kwargs)

        def make(below: Any) -> Any:
            raw = _inherited(owner, name) if below is ABSENT else below
            kind = type(raw) if isinstance(raw, (classmethod, staticmethod)) else None
            function = raw.__func__ if kind else raw
            wrapper = Wrapper(function, call, (owner, name), _extend(function, adds) if adds else None)
            return kind(wrapper) if kind else wrapper

        layer = Layer(owner, name, make, passes_on=True)
        layer.around = around
        self._add(layer)

    def replace(self, owner: object, name: str, make: Callable[[Any], Any]) -> None:
        """Set `owner.name` to `make(original)`.

        `make` may be called again, when a patch below this one is reverted.

        For what TorchScript or torch.compile must see, which look through a wrapper to the original.
        """
        self.expect(owner, name)
        self._add(Layer(owner, name, lambda below: make(getattr(owner, name) if below is ABSENT else below)))

    def add(self, owner: object, name: str, value: object) -> None:
        """Set `owner.name`, unless it exists."""
        if not hasattr(owner, name):
            self._add(Layer(owner, name, lambda below: value if below is ABSENT else below))

    def on_revert(self, cleanup: Callable[[], None]) -> None:
        """Call `cleanup` after the changes are undone."""
        self._cleanups.append(cleanup)
        if not self._open:
            self._undo()

    def _add(self, layer: Layer) -> None:
        with lock:
            if not self._open:
                return
            earlier, self._layers[layer.key] = self._layers.get(layer.key), layer
        if earlier is not None:
            earlier.remove()
        layer.install()

    def _covered(self) -> list[Layer]:
        """For the engine: the changes that other code has since wrapped or replaced."""
        return [layer for layer in list(self._layers.values()) if layer.is_covered()]

    def _undo(self) -> None:
        """For the engine, on revert and on failure."""
        with lock:
            stuck = [layer for layer in self._covered() if not layer.passes_on]
            self._open = False
            layers, self._layers = self._layers, {}
            cleanups, self._cleanups = self._cleanups, []
        for layer in reversed(layers.values()):
            layer.remove()
        for layer in stuck:
            warn_once(f"the change to {layer} may stay in force, because other code has since wrapped or replaced it")
        for cleanup in reversed(cleanups):
            try:
                cleanup()
            except Exception as error:
                warn_once(f"a patch's clean-up failed: {error!r}")


def _inherited(owner: Any, name: str) -> Any:
    """A stand-in for an inherited method. It looks the method up on each call, as `super()` does."""
    raw = inspect.getattr_static(owner, name, None)
    if raw is None or not isinstance(owner, type):
        return getattr(owner, name)
    if isinstance(raw, staticmethod):
        return raw
    bound_to_class = isinstance(raw, (classmethod, type(vars(dict)["fromkeys"])))

    @functools.wraps(getattr(raw, "__func__", raw))
    def forward(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
        return getattr(super(owner, receiver), name)(*args, **kwargs)

    return classmethod(forward) if bound_to_class else forward


def _extend(function: Callable[..., Any], adds: dict[str, object]) -> inspect.Signature:
    signature = inspect.signature(function)
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default)
        for name, default in adds.items()
        if name not in signature.parameters
    ]
    parameters = sorted([*signature.parameters.values(), *added], key=lambda parameter: parameter.kind)
    return signature.replace(parameters=parameters)
