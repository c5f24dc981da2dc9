"""Watches one call for a bug's strikes, or lets that call have the bug. Other threads are not affected."""

from __future__ import annotations

from contextvars import ContextVar

_open: ContextVar[tuple[Scope, ...]] = ContextVar("open", default=())
PAUSED: list[str] = []
"""The ids that any thread has paused. Wrappers read it first, because torch.compile can't trace a ContextVar."""


class Scope:
    """What `Bug.scope` returns."""

    def __init__(self, patch_id: str, paused: bool) -> None:
        self.patch_id, self.paused, self.has_struck = patch_id, paused, False

    def __enter__(self) -> Scope:
        self._token = _open.set((*_open.get(), self))
        if self.paused:
            PAUSED.append(self.patch_id)
        return self

    def __exit__(self, *_: object) -> None:
        if self.paused:
            PAUSED.remove(self.patch_id)
        _open.reset(self._token)


def note_strike(patch_id: str) -> None:
    """Tell this thread's open scopes."""
    for scope in _open.get():
        scope.has_struck |= scope.patch_id == patch_id


def is_paused(patch_id: str) -> bool:
    """Whether this thread has paused the patch."""
    return any(scope.paused and scope.patch_id == patch_id for scope in _open.get())
