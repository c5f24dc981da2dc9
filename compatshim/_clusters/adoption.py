"""A worker's side, where compatshim is installed. Drivers of other versions call this, so keep its signatures."""

from __future__ import annotations

import os
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from .. import __version__
from .._errors import PatchError
from .._model.selection import IF_DEFAULT, Selection, decode
from .._model.selection import default as default_selection
from .._patching.journal import FOLDER_VARIABLE, forget_audit
from .._runtime.portable import is_default
from .._runtime.runtime import RUNTIME
from .._startup import Flags, start
from .._text import some
from .journals import folder_for

if TYPE_CHECKING:
    from .sent.holder import Parcel

_set_for_driver: dict[str, str | None] = {}
"""The variables that were changed for a driver, with their earlier values."""


def adopt(parcel: Parcel, libraries: Sequence[str], given: Sequence[str], trial: bool) -> tuple[str, list[str]]:
    """Take on a driver's selection. Returns why that can't be done, or "", and a line for each patch that failed.

    libraries: those that this worker has. Differences in the patches of others don't matter.
    given: the COMPATSHIM variables that the driver's program set for this worker. They are obeyed.
    trial: only compare.
    """
    wanted = {key: default for library in libraries for key, default in parcel["wanted"][library].items()}
    flags = _flags_for(parcel, [key for key, default in wanted.items() if default is not False])
    selection = decode(flags, parcel["selection"])
    if "COMPATSHIM_ENABLE" in given or "COMPATSHIM_ONLY" in given:
        selection = _with_own_ids(selection)
    problem = _missing_dependency() or _difference(parcel, wanted, flags) or _veto(wanted, selection, given)
    if problem or trial:
        return problem, []
    _set_variable("COMPATSHIM_PATH", flags.path or None)
    _set_variable("COMPATSHIM_TRUST", _own("COMPATSHIM_TRUST", parcel["trust"]))
    _set_variable(FOLDER_VARIABLE, folder_for(parcel.get("audit")) or _own(FOLDER_VARIABLE))
    forget_audit()
    RUNTIME.select(selection, children=True)
    RUNTIME.was_called = False
    try:
        RUNTIME.apply_selection()
    except PatchError as error:
        return f"is strict, and {error}", []
    failed = [each for each in list(RUNTIME.progress.values()) if each.state == "failed"]
    return "", [f"{each.entry.id} could not be applied: {each.reason}" for each in failed]


def release() -> None:
    """Go back to what this worker's own variables and auto file ask for."""
    for name in list(_set_for_driver):
        _set_variable(name, _own(name))
    folder_for(None)
    forget_audit()
    RUNTIME.select(None)
    RUNTIME.was_called = False
    RUNTIME.apply_selection()
    flags = Flags()
    start(asked=bool(flags.switch or flags.auto))


def _own(name: str, otherwise: str | None = None) -> str | None:
    value = _set_for_driver.get(name, os.environ.get(name))
    return otherwise if value is None else value


def _set_variable(name: str, value: str | None) -> None:
    _set_for_driver.setdefault(name, os.environ.pop(name, None))
    if value is not None:
        os.environ[name] = value


def _flags_for(parcel: Parcel, ids: list[str]) -> Flags:
    """The worker's flags. If it lacks some of these ids, the driver's folders that exist here are added."""
    flags = Flags()
    flags.path = own = _own("COMPATSHIM_PATH") or ""
    if not set(ids) <= flags.catalogues.folders.keys():
        flags = Flags()
        flags.path = os.pathsep.join([*filter(None, [own]), *filter(os.path.isdir, parcel["folders"])])
    return flags


def _with_own_ids(selection: Selection) -> Selection:
    """Add what the worker's variables name, unless the driver disabled it."""
    flags, marks = selection.flags, selection.marks
    own = default_selection(flags)
    named = {key: own.marks[key] for key in flags.catalogues.named(flags.enable + flags.only)}
    marks = {**named, **{key: mark for key, mark in marks.items() if mark != IF_DEFAULT or key not in named}}
    return Selection(flags, marks, selection.strict, selection.enabled_by_id | own.enabled_by_id)


def _missing_dependency() -> str:
    missing = " and ".join(name for name in ("wrapt", "packaging") if find_spec(name) is None)
    return missing and f"has compatshim without {missing}. Install {missing} in that Python."


def _difference(parcel: Parcel, wanted: dict[str, bool | None], flags: Flags) -> str:
    known = flags.catalogues.folders
    here = is_default(decode(_without_ids(flags), parcel["selection"]))
    unknown = [key for key, default in wanted.items() if key not in known and default is not False]
    changed = [key for key, default in wanted.items() if default is not None and here.get(key, default) != default]
    if not (unknown or changed):
        return ""
    what = f"lacks {some(unknown)}" if unknown else f"has another default for {some(changed)}"
    team = f" For a team's patch, install its catalogue there, or copy it to {' and '.join(parcel['folders'])}."
    return (
        f"has compatshim {__version__}, which {what}. Install the driver's compatshim, {parcel['version']}, in that "
        "Python, from the same clone or git URL (it is not on PyPI), and restart the worker."
        + (team if parcel["folders"] else " The same goes for a team's catalogue.")
    )


def _without_ids(flags: Flags) -> Flags:
    bare = Flags()
    bare.path, bare.disable, bare.only = flags.path, [], []
    return bare


def _veto(wanted: dict[str, bool | None], selection: Selection, given: Sequence[str]) -> str:
    """Whether the worker's own variables, which beat code, turn off what the driver has on."""
    for key, default in wanted.items():
        reason = "" if default is False else selection.why_off(key) or ""
        if reason and not any(reason.endswith(name) for name in given):
            return (
                f"would run without {key}: {reason}, in its environment or by `compatshim auto`. "
                "Remove that setting there, or make the same one on the driver."
            )
    return ""
