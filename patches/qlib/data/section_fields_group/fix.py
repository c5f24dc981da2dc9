"""Stores the fields_group that ConfigSectionProcessor's constructor throws away."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from .._fitted.feed import CORRECTED, CORRECTED_AS_SAVED, Feed

BUG = Bug(__name__)


class _Groups(Feed):
    old_models_had_bug = True  # 0.2.0 left subclasses alone


_FEED = _Groups("qlib.section_fields_group", BUG)
guard = _FEED.guard


def _has_other_groups(frame: Any, group: Any) -> bool:
    return isinstance(frame, pd.DataFrame) and any(name != group for name in frame.columns.unique(level=0))


def apply(module: ModuleType, patcher: Patcher) -> None:
    def has_qlibs_methods(processor: Any) -> bool:
        methods = (processor.__call__, processor._transform)
        return all(getattr(method, "__module__", None) == module.__name__ for method in methods)

    def build(original: Any, processor: Any, /, fields_group: Any = None, **kwargs: Any) -> None:
        original(processor, fields_group, **kwargs)
        # Qlib's methods crash unpatched, so a script that worked before has its own, and its models were trained with
        # fields_group=None. Such a subclass still sees None. Only Qlib's _transform, if it calls that, gets the group.
        if has_qlibs_methods(processor):
            processor.fields_group = fields_group
        elif fields_group is not None:
            processor.given_fields_group = fields_group

    def transform(original: Any, processor: Any, /, df: Any) -> Any:
        if processor.fields_group is None and hasattr(processor, "given_fields_group"):
            processor, is_our_group = stand_in(processor, fields_group=processor.given_fields_group), True
        else:
            is_our_group = processor.fields_group is not None and has_qlibs_methods(processor)
        if is_our_group and _has_other_groups(df, processor.fields_group):
            BUG.strikes()
            if processor.fields_group != "feature":  # otherwise a model reads the same either way
                _FEED.note(CORRECTED_AS_SAVED if has_qlibs_methods(processor) else CORRECTED)
        return original(processor, df)

    patcher.wrap(patcher.expect(module, "ConfigSectionProcessor"), "__init__", build, expects=["fields_group"])
    patcher.wrap(module.ConfigSectionProcessor, "_transform", transform, expects=["df"])
