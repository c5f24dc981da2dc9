"""Lets darts read dates that are text, in a column or in JSON, as it did before pandas 3."""

from __future__ import annotations

import inspect
import io
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)


def _with_plain_text(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(*args, **kwargs)
    except TypeError as error:  # darts fails before it has changed anything, so the call can be repeated
        call = inspect.signature(original).bind_partial(*args, **kwargs) if "StringDtype" in str(error) else None
        if call is None or not call.arguments.get("time_col"):
            raise
    BUG.strikes()
    call.arguments["df"] = call.arguments["df"].astype({call.arguments["time_col"]: object})
    return original(*call.args, **call.kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    for name in ("from_dataframe", "from_group_dataframe"):
        patcher.wrap(series, name, _with_plain_text, expects=["df", "time_col"])
    if not hasattr(module, "StringIO"):  # later releases import it, and make the stream themselves
        convert_argument(patcher, series, "from_json", "json_str", _as_stream)


def _as_stream(source: Any) -> Any:
    if not (isinstance(source, str) and source.lstrip().startswith("{")):
        return source
    BUG.strikes()
    return io.StringIO(source)
