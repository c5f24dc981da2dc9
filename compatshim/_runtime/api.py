"""The functions that users call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Union

from .._errors import unknown_patch
from .._model.selection import Selection
from .._startup import Flags
from .._startup.variables import split_ids
from .progress import PatchStatus
from .runtime import RUNTIME

if TYPE_CHECKING:
    from .._patching.strikes import Strike

Ids = Union[str, Iterable[str], None]


def checked_patterns(ids: Ids, flags: Flags) -> list[str]:
    """Normalise ids and globs, and raise UnknownPatchError for one that matches nothing."""
    items = [] if ids is None else list(ids) if isinstance(ids, Iterable) and not isinstance(ids, str) else [ids]
    patterns = []
    for item in items:
        if not isinstance(item, str):
            raise TypeError(f"a patch id is a string, not {item!r}")
        patterns += split_ids(item)
    for pattern in patterns:
        if not flags.catalogues.named([pattern]):
            raise unknown_patch(pattern, list(flags.catalogues.folders))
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
    children: whether child processes, and the workers of Ray and Dask clusters, get this selection. On at first.
    """
    flags = Flags()
    enabled, disabled = checked_patterns(enable, flags), checked_patterns(disable, flags)
    sole = None if only is None else checked_patterns(only, flags)
    _ = flags.catalogues.folders, RUNTIME.selection  # these may import, which must not happen under the lock
    with RUNTIME.lock:
        selection = (RUNTIME.selection or Selection(flags, {})).add(flags, enabled, disabled, sole)
        if strict is not None:
            selection.strict = strict
        RUNTIME.select(selection, children)
    RUNTIME.apply_selection()


def revert(*ids: Ids) -> None:
    """Undo the patches with these ids or globs. With none, undo all and forget every earlier call."""
    earlier = RUNTIME.selection
    flags = earlier.flags if earlier else Flags()
    named = flags.catalogues.named([pattern for item in ids for pattern in checked_patterns(item, flags)])
    with RUNTIME.lock:
        current = RUNTIME.selection
        if all(item is None for item in ids):
            RUNTIME.select(None, children=True)
        elif current is not None:
            RUNTIME.select(current.without(named))
    RUNTIME.apply_selection()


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
    with RUNTIME.restoring():
        apply(enable=enable, disable=disable, only=only, strict=strict, children=children)
        yield


def environment() -> dict[str, str]:
    """The variables that give a Python on another machine this selection, if compatshim is installed there.

    It is empty while compatshim is idle, and holds only that switch under COMPATSHIM=off.
    """
    from .portable import variables_for

    selection = RUNTIME.selection
    if (selection.flags if selection else Flags()).switch is False:
        return {"COMPATSHIM": "off"}
    return {} if selection is None else variables_for(selection)


def status() -> list[PatchStatus]:
    """The state of every patch in this process, sorted by id. Imports no patched library."""
    return RUNTIME.report()


def strikes(group: str = "struck") -> list[Strike]:
    """A record of each bug that has struck in this process, sorted by id.

    group: "struck" for bugs that would have crashed the run or changed a result, "possible" for those whose fixes ran
    but can't tell, "dependencies" for patches that only let a library run on its dependencies, or "all".
    """
    from .._patching.strikes import DEPENDENCIES, POSSIBLE, STRIKES, STRUCK

    if group not in (STRUCK, POSSIBLE, DEPENDENCIES, "all"):
        raise ValueError(f'group is "{STRUCK}", "{POSSIBLE}", "{DEPENDENCIES}" or "all", not {group!r}')
    return [record for record in STRIKES.records() if group in (record.group, "all")]
