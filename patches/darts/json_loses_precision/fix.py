"""Puts the exact numbers into the text that to_json wrote, and has from_json parse them exactly.

The layout stays, so darts reads the text without the patch too, to about 15 decimal places.
"""

from __future__ import annotations

import io
import json
import math
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.overlay import Overlay


def _restore(table: dict[str, Any], values: Any) -> None:
    """Replaces the table's rounded numbers. Text stays, and so does the null of a number that JSON lacks."""
    for written, row in zip(table["data"], values.tolist()):
        for position, value in enumerate(row):
            if isinstance(value, float) and math.isfinite(value):
                written[position] = value


def _to_json(original: Any, series: Any, /) -> str:
    content = json.loads(original(series))
    _restore(content, series.all_values(copy=False).reshape(len(series), series.width * series.n_samples))
    if "static_covariates" in content:
        _restore(content["static_covariates"], series.static_covariates.to_numpy(object))
    return json.dumps(content, separators=(",", ":"))


def _reading_exactly(pandas: Any) -> Overlay:
    def read_json(source: Any, **options: Any) -> Any:
        again = io.StringIO(source.getvalue()) if isinstance(source, io.StringIO) else source
        try:
            return pandas.read_json(source, precise_float=True, **options)
        except ValueError as error:
            if "Range error" not in str(error):  # with which the exact parser refuses numbers below 1e-308
                raise
        return pandas.read_json(again, **options)

    return Overlay(pandas, read_json=read_json)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "to_json", _to_json)
    patcher.replace(module, "pd", _reading_exactly)
