"""Has the table of default prediction lengths searched by the names that frequencies had before pandas 2.2."""

from __future__ import annotations

from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.pandas.frequencies import for_offsets, is_refused_for_offsets, old_spelling

BUG = Bug(__name__)


def _with_old_name(unknown: tuple[str, ...], to_offset: Any) -> Any:
    def offset(freq: Any) -> Any:
        name = to_offset(for_offsets(freq)).name
        if name in unknown or is_refused_for_offsets(freq):
            BUG.strikes()
        return SimpleNamespace(name=old_spelling(name))  # the module reads only the offset's name

    return offset


def apply(module: ModuleType, patcher: Patcher) -> None:
    unknown: tuple[str, ...] = ()
    try:
        patcher.expect(module, "default_prediction_length_from_frequency")("h")
    except ValueError:  # the table has these only as "T", "H" and "M"
        unknown = ("min", "h", "ME")
    patcher.replace(module, "to_offset", partial(_with_old_name, unknown))
