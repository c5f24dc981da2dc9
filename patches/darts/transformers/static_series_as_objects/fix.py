"""Has the transformer count those objects as numbers that were floats in a pd.Series.

Integers, and a DataFrame's column of objects, may be meant as a category. The series' own values stay, because a cast
would round them, and an encoder that was fitted on them would no longer know them.
"""

from __future__ import annotations

from functools import wraps
from numbers import Real
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

from .._static_values import Kinds, StaticValues, mend_kinds

BUG = Bug(__name__)
OUTPUT = StaticValues("darts.static_series_as_objects", BUG)
OUTPUT.is_needed_to_serve = False
guard = OUTPUT.guard
_NOTE = "numbers_as_objects"


def _is_float(value: Any) -> bool:
    return isinstance(value, (float, np.floating)) and not np.isnan(value)


def _holds_numbers(column: Any) -> bool:
    """False also if the user has since made it a categorical one, which keeps the note."""
    return column.dtype != "category" and all(isinstance(each, Real) and not isinstance(each, bool) for each in column)


def _noting(original: Any) -> Any:
    @wraps(original)
    def create(series: Any, *args: Any, **kwargs: Any) -> None:
        source = args[0] if args else kwargs.get("xa")
        named = source.attrs if source is not None and hasattr(source, "dims") else kwargs  # an xarray before 0.36
        given: Any = args[6] if len(args) > 6 else named.get("static_covariates")
        original(series, *args, **kwargs)
        is_mixed = isinstance(given, pd.Series) and given.dtype == object
        if is_mixed and (numbers := tuple(name for name, value in given.items() if _is_float(value))):
            static = series.static_covariates
            static.attrs = {**static.attrs, _NOTE: numbers}

    return create


def _is_noted(fitted: Any, static: Any) -> bool:
    return _NOTE in static.attrs


def _with_numbers(series: Any, settings: Any, kinds: Kinds) -> Kinds | None:
    if settings["cols_num"] is not None:
        return None
    numeric, categorical = kinds
    frames = [each.static_covariates for each in series]
    noted = {name for frame in frames for name in frame.attrs.get(_NOTE, ())}
    noted.difference_update(numeric, () if settings["cols_cat"] is None else settings["cols_cat"])
    missed = [name for name in noted if all(name in frame and _holds_numbers(frame[name]) for frame in frames)]
    return ([*numeric, *missed], [name for name in categorical if name not in missed]) if missed else None


def apply(module: ModuleType, patcher: Patcher) -> None:
    mend_kinds(patcher, patcher.expect(module, "StaticCovariatesTransformer"), OUTPUT, _is_noted, _with_numbers)


def note_numbers(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "TimeSeries"), "__init__", _noting)  # `wrap` would slow every slice
