"""The four functions that users call."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Union

from . import _children, _session
from ._errors import unknown_patch
from ._flags import Flags, matching, split_ids
from ._lock import lock
from ._selection import Selection, decode

if TYPE_CHECKING:
    from ._engine import PatchStatus

Ids = Union[str, Iterable[str], None]

_share_with_children = True


def checked_patterns(ids: Ids, flags: Flags) -> list[str]:
    """Normalise ids and globs, and raise UnknownPatchError for one that matches nothing."""
    items = [] if ids is None else list(ids) if isinstance(ids, Iterable) and not isinstance(ids, str) else [ids]
    patterns = []
    for item in items:
        if not isinstance(item, str):
            raise TypeError(f"a patch id is a string, not {item!r}")
        patterns += split_ids(item)
    for pattern in patterns:
        if not matching(pattern, flags.folders):
            raise unknown_patch(pattern, list(flags.folders))
    return patterns


def apply(
    *,
    enable: Ids = None,
    disable: Ids = None,
    only: Ids = None,
    strict: bool | None = None,
    children: bool | None = None,
) -> None:
    """Turn on the default patches, for libraries imported already or later. Imports none of them.

    Calls add up, and for any one patch the latest call that names it wins.

    enable: ids or globs to add. An opt-in patch needs its full id.
    disable: ids or globs to leave out, or to take off. It beats `enable` and `only` in the same call.
    only: ids or globs that replace the selection.
    strict: raise PatchError, here or from the import, when a patch can't be applied. Off at first.
    children: whether child processes get this selection. On at first.
    """
    global _share_with_children
    flags = Flags()
    enabled, disabled = checked_patterns(enable, flags), checked_patterns(disable, flags)
    sole = None if only is None else checked_patterns(only, flags)
    with lock:
        selection = (_session.selection() or Selection(flags, {})).add(flags, enabled, disabled, sole)
        if strict is not None:
            selection.strict = strict
        if children is not None:
            _share_with_children = children
        _choose(selection)
    _session.settle()


def _choose(selection: Selection | None) -> None:
    _children.share(selection if _share_with_children else None)
    _session.choose(selection)


def revert(*ids: Ids) -> None:
    """Undo the patches with these ids or globs. With none, undo all and forget every earlier call."""
    global _share_with_children
    earlier = _session.selection()
    flags = earlier.flags if earlier else Flags()
    named = flags.named([pattern for item in ids for pattern in checked_patterns(item, flags)])
    with lock:
        current = _session.selection()
        if all(item is None for item in ids):
            _share_with_children = True
            _choose(None)
        elif current is not None:
            _choose(current.without(named))
    _session.settle()


@contextmanager
def applied(
    *,
    enable: Ids = None,
    disable: Ids = None,
    only: Ids = None,
    strict: bool | None = None,
    children: bool | None = None,
) -> Iterator[None]:
    """`apply()` for the length of a block. The earlier state is restored, after an error too."""
    global _share_with_children
    earlier, shared, inherited = _session.selection(), _share_with_children, os.environ.get(_session.INHERITED)
    try:
        apply(enable=enable, disable=disable, only=only, strict=strict, children=children)
        yield
    finally:
        given = decode(Flags(), inherited) if inherited else None
        with lock:
            _share_with_children = shared
            _children.share(given)
            _session.choose(earlier)
        _session.settle()


def status() -> list[PatchStatus]:
    """The state of every patch in this process, sorted by id. Imports no patched library."""
    return _session.engine().report(_session.selection() or Selection(Flags(), {}))
