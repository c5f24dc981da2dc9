"""The object that a fix makes its changes through."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from .._errors import PatchError
from .changes import Changes
from .layers import ABSENT, Layer, qualified
from .scopes import PAUSED, is_paused
from .strikes import Bug


class Patcher:
    """Makes a fix's changes, and records them so that the patch can be reverted.

    A change to a module's function also reaches the modules that imported it by name. A fix may keep its patcher and
    use it later. Once the patch is reverted, it does nothing.
    """

    def __init__(self, changes: Changes, bug: Bug, during_import: Changes | None = None) -> None:
        self.bug = bug
        """The patch's `Bug`, for code that several patches share."""
        self._changes, self._during_import = changes, during_import
        self._run: object = self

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
        """Send calls of a function, of any kind of method or of a property's getter to `around`.

        It is called as `around(original, *args, **kwargs)`, with `self` or `cls` first in `args`. Wraps stack.
        expects: parameters that the target must have.
        adds: keyword-only parameters that `around` adds, with their defaults, for the signature.
        """
        from .wrapper import Wrapper  # wrapt is slow to import, and some fixes never wrap

        self.expect(owner, name, expects)

        def call(original: Callable[..., Any], _: object, args: Any, kwargs: Any) -> Any:
            if layer.active and not (PAUSED and is_paused(self.bug.patch_id)):
                return around(original, *args, **kwargs)
            return original(*args, **kwargs)

        def wrapped(function: Any) -> Any:
            if not callable(function):
                raise PatchError(f"expected {layer} to be a function, a method or a property, but it is {function!r}")
            return Wrapper(function, call, (owner, name), _extend(function, adds) if adds else None)

        def make(below: Any) -> Any:
            raw = _inherited(owner, name) if below is ABSENT else below
            if isinstance(raw, property):
                return raw.getter(wrapped(raw.fget))
            if isinstance(raw, functools.cached_property):
                cached = type(raw)(wrapped(raw.func))
                cached.__set_name__(type(owner), name)
                return cached
            return type(raw)(wrapped(raw.__func__)) if isinstance(raw, (classmethod, staticmethod)) else wrapped(raw)

        layer = Layer(owner, name, make, around, is_wrapper=True)
        self._add(layer)

    def replace(self, owner: object, name: str, make: Callable[[Any], Any]) -> None:
        """Set `owner.name` to `make(original)`.

        Use it for data, and for code that TorchScript or torch.compile reads, because they look through a wrapper.
        `make` may be called again, when a patch below this one is applied or reverted.
        """
        self.expect(owner, name)
        self._add(Layer(owner, name, lambda below: make(getattr(owner, name) if below is ABSENT else below), make))

    def add(self, owner: object, name: str, value: object) -> None:
        """Set `owner.name`, unless it exists."""
        if hasattr(owner, name):
            self._changes.found_present = True
        else:
            self._add(Layer(owner, name, lambda below: value if below is ABSENT else below, None))

    def on_revert(self, cleanup: Callable[[], None]) -> None:
        """Call `cleanup` after the changes are undone."""
        self._changes.add_cleanup(cleanup)

    def during_import(self) -> Patcher:
        """In a fix that runs before import: a patcher whose changes are undone once the module has run, or raised."""
        if self._during_import is None:
            raise PatchError("during_import() is for a Target with before_import=True")
        return Patcher(self._during_import, self.bug)

    def _add(self, layer: Layer) -> None:
        layer.run = self._run
        self._changes.add(layer)


@contextmanager
def patcher_for(changes: Changes, bug: Bug, during_import: Changes | None = None) -> Iterator[Patcher]:
    """The patcher for one run of a fix. If the fix keeps it, each later use counts as a run of its own."""
    patcher = Patcher(changes, bug, during_import)
    try:
        yield patcher
    finally:
        patcher._run = None


def _inherited(owner: Any, name: str) -> Any:
    """A stand-in for an inherited method. It looks the method up on each call, as `super()` does."""
    raw = inspect.getattr_static(owner, name, None)
    if raw is None or not isinstance(owner, type):
        return getattr(owner, name)
    if isinstance(raw, (staticmethod, property, functools.cached_property)):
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
