"""Runs ConfigSectionProcessor on a frame whose `droplevel` and `groupby` have the defaults that it assumes."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from ..._frames import is_plain_frame
from .._fitted.feed import CORRECTED, HAS_BUG, Feed

BUG = Bug(__name__)

# Qlib means to normalise sqrt(x - offset) for the columns whose names start like this. But its patterns KLOW, KUP and
# MA match them too, so they are normalised before the root is taken, and most of the roots are NaN.
_OFFSETS = {"KLOW2": 0, "KUP2": 0, "MAX": 1}


class _Roots(Feed):
    """Qlib crashes without the patch, so a model without a record is from 0.2.0, which normalised them twice."""

    is_needed_to_serve = False
    old_models_had_bug = True

    def undone(self, twin: Any) -> AbstractContextManager[Any]:
        for processor in twin.get_all_processors():
            vars(processor).pop("normalises_once", None)
        return nullcontext()


_FEED = _Roots("qlib.section_processor", BUG)
guard = _FEED.guard


class _Frame(pd.DataFrame):  # type: ignore[misc]
    @property
    def _constructor(self) -> Any:
        return _Frame

    def droplevel(self, level: Any, axis: Any = "columns") -> Any:
        return super().droplevel(level, axis)

    def groupby(self, *args: Any, **kwargs: Any) -> Any:
        return pd.DataFrame(self).groupby(*args, **{"group_keys": False, **kwargs})


class _NormalisedOnce(_Frame):
    @property
    def _constructor(self) -> Any:
        return _NormalisedOnce

    def droplevel(self, level: Any, axis: Any = "columns") -> Any:
        """Takes the roots now, and renames those columns to match one pattern. Qlib writes back by position."""
        chosen, renamed = super().droplevel(level, axis), {}
        for start, offset in _OFFSETS.items():
            for name in chosen.columns[chosen.columns.str.startswith(start)]:
                chosen[name] = (chosen[name] - offset) ** 0.5
                renamed[name] = f"KMID {name}"
        return chosen.rename(columns=renamed)


def _build(original: Any, processor: Any, /, *args: Any, **kwargs: Any) -> None:
    original(processor, *args, **kwargs)
    processor.normalises_once = True  # public, because Qlib saves no private attribute


def _transform(original: Any, processor: Any, /, df: Any) -> Any:
    if not is_plain_frame(df) or df.columns.nlevels != 2:
        return original(processor, df)
    BUG.strikes()
    # A processor that was saved without this fix goes on feeding its model the same features.
    kind = _NormalisedOnce if getattr(processor, "normalises_once", False) else _Frame
    if any(processor.fields_group in (None, group) and str(name).startswith(tuple(_OFFSETS)) for group, name in df):
        _FEED.note(CORRECTED if kind is _NormalisedOnce else HAS_BUG)
    df[df.columns] = pd.DataFrame(original(processor, kind(df)))  # Qlib's processors work in place
    return df


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ConfigSectionProcessor"), "_transform", _transform, expects=["df"])
    patcher.wrap(module.ConfigSectionProcessor, "__init__", _build)
