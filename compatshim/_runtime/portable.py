"""Puts a selection in terms that mean the same on another machine."""

from __future__ import annotations

import copy
import os

from .._errors import PatchError
from .._model.catalogue import entries
from .._model.index import indexed_outline
from .._model.selection import BY_ID, DISABLED, Selection


def settled(selection: Selection) -> Selection:
    """A copy whose marks also say what the variables and the auto file do, so that it can travel without them."""
    flags, result = selection.flags, copy.copy(selection)
    allowed = set(flags.catalogues.named(flags.only)) if flags.only else selection.marks
    result.marks = {key: mark for key, mark in selection.marks.items() if key in allowed or mark == DISABLED}
    result.marks.update(dict.fromkeys(flags.catalogues.named(flags.disable), DISABLED))
    result.strict = selection.strict or flags.strict
    return result


def is_default(selection: Selection) -> dict[str, bool | None]:
    """For each patch that is asked for, whether it is a default one. None if it is named by its id, or is broken."""
    catalogue, found = entries(selection.flags.catalogues), dict[str, "bool | None"]()
    for patch_id, mark in settled(selection).marks.items():
        if mark != DISABLED and patch_id in catalogue:
            try:
                declared = indexed_outline(catalogue[patch_id]) or catalogue[patch_id].load_declaration()
                found[patch_id] = None if mark == BY_ID else declared.default
            except PatchError:
                found[patch_id] = None
    return found


def extra_folders(selection: Selection) -> list[str]:
    """The catalogues on COMPATSHIM_PATH that hold a patch which is asked for."""
    catalogues, asked = selection.flags.catalogues, is_default(selection)
    used = {os.path.dirname(catalogues.homes[patch_id]) for patch_id in asked}
    return [root for root, package in catalogues.roots.items() if package is None and root in used]


def trusted_folders(selection: Selection) -> str | None:
    """COMPATSHIM_TRUST, if an opt-in patch may be on. Without it, such a patch would trust every file."""
    return os.environ.get("COMPATSHIM_TRUST") if BY_ID in settled(selection).marks.values() else None


def variables_for(selection: Selection) -> dict[str, str]:
    """The public variables that select the same patches."""
    catalogues, marks = selection.flags.catalogues, settled(selection).marks
    folders = extra_folders(selection)
    left_behind = {root for root, package in catalogues.roots.items() if package is None and root not in folders}
    ids = [key for key in catalogues.folders if os.path.dirname(catalogues.homes[key]) not in left_behind]
    disabled = {key for key in ids if marks.get(key) == DISABLED}
    asked = {key for key in ids if key in marks} - disabled
    by_id = {key for key in asked if marks[key] == BY_ID}
    enabled = by_id & selection.enabled_by_id
    needs_only = by_id != enabled or len(asked) + len(disabled) < len(ids)
    # In COMPATSHIM_ONLY, an opt-in patch's full id would turn it on.
    opt_ins = {key for key, default in is_default(selection).items() if default is False}
    only = {*_shortened(asked, [key for key in ids if key not in disabled]), *by_id} - opt_ins
    variables = {
        "COMPATSHIM": "on",
        "COMPATSHIM_ENABLE": ",".join(sorted(enabled)),
        "COMPATSHIM_DISABLE": ",".join(_shortened(disabled, ids)) if only else "*",
        "COMPATSHIM_ONLY": ",".join(sorted(only)) if needs_only else "",
        "COMPATSHIM_STRICT": "on" if settled(selection).strict else "",
        "COMPATSHIM_PATH": os.pathsep.join(folders),
    }
    trust = trusted_folders(selection)  # an empty one trusts nothing, so it is kept
    return {
        **{name: value for name, value in variables.items() if value},
        **({} if trust is None else {"COMPATSHIM_TRUST": trust}),
    }


def _shortened(chosen: set[str], ids: list[str]) -> list[str]:
    """These ids, with LIBRARY.* for a library that has no others."""
    in_part = {key.partition(".")[0] for key in ids if key not in chosen}
    return sorted({key if (library := key.partition(".")[0]) in in_part else f"{library}.*" for key in chosen})
