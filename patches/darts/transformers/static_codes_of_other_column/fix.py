"""Fits again with each column in one kind, where darts has taken one for both."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._static_values import Kinds, StaticValues, mend_kinds

BUG = Bug(__name__)
OUTPUT = StaticValues("darts.static_codes_of_other_column", BUG)
OUTPUT.is_needed_to_serve = False
guard = OUTPUT.guard


def _overlap(fitted: Any, static: Any) -> bool:
    return bool((fitted["mask_num"]["transform"] & fitted["mask_cat"]["transform"]).any())


def _apart(series: Any, settings: Any, kinds: Kinds) -> Kinds | None:
    numeric, categorical = kinds
    both = set(numeric) & set(categorical)
    if settings["cols_num"] is None:
        return [name for name in numeric if name not in both], categorical
    rest = [name for name in categorical if name not in both]
    # If they are the last to be encoded, their codes are only left over.
    return None if rest == categorical[: len(rest)] else (numeric, rest)


def apply(module: ModuleType, patcher: Patcher) -> None:
    mend_kinds(patcher, patcher.expect(module, "StaticCovariatesTransformer"), OUTPUT, _overlap, _apart)
