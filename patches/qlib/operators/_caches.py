"""Keeps corrected values out of Qlib's caches on disk, and upstream's values out of a patched query.

Patched and unpatched processes may share those files, and may each add to them. So they hold upstream's values alone.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ._values import Values


def _from_whole_calendar(provider: Any, instrument: Any, field: Any, start_time: Any, end_time: Any, freq: str) -> Any:
    from qlib.data.data import Cal

    days, (_, _, first, last) = Cal.calendar(freq=freq), Cal.locate_index(start_time, end_time, freq, future=False)
    whole = provider.expression(instrument, field, days[0], days[-1], freq)
    return whole if whole.empty else whole.loc[first:last]


def skip_dataset_cache(module: ModuleType, patcher: Patcher, is_corrected: Callable[[dict[str, Any]], bool]) -> None:
    """is_corrected: whether a fix may change the result for these arguments of a query."""

    def dataset(original: Any, cache: Any, /, *args: Any, **kwargs: Any) -> Any:
        call = inspect.signature(original).bind(cache, *args, **kwargs)
        given = call.arguments
        if given.get("disk_cache") == 0 or not is_corrected(given):
            return original(cache, *args, **kwargs)
        given["disk_cache"] = 0
        if not isinstance(cache, module.DiskDatasetCache):
            return original(*call.args, **call.kwargs)
        days = slice(given.pop("start_time", None), given.pop("end_time", None))
        whole = original(*call.args, **call.kwargs)
        return whole if whole.empty else whole.sort_index().loc(axis=0)[:, days]

    patcher.wrap(patcher.expect(module, "DatasetCache"), "dataset", dataset, expects=["fields", "disk_cache"])


def keep_out_of_caches(values: Values, module: ModuleType, patcher: Patcher) -> None:
    # The two Disk caches compute the whole calendar, on which an expanding operator's values depend.
    def expression(original: Any, cache: Any, /, instrument: Any, field: Any, *args: Any, **kwargs: Any) -> Any:
        if values.is_undone or not values.is_named_in([field]):
            return original(cache, instrument, field, *args, **kwargs)
        if not isinstance(cache, module.DiskExpressionCache):
            return cache.provider.expression(instrument, field, *args, **kwargs)
        return _from_whole_calendar(cache.provider, instrument, field, *args, **kwargs)

    def write(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        with values.undone():
            return original(*args, **kwargs)

    patcher.wrap(patcher.expect(module, "ExpressionCache"), "expression", expression, expects=["instrument", "field"])
    skip_dataset_cache(module, patcher, lambda given: not values.is_undone and values.is_named_in(given["fields"]))
    patcher.wrap(patcher.expect(module, "DiskExpressionCache"), "update", write)
    for name in ("update", "gen_dataset_cache"):
        patcher.wrap(patcher.expect(module, "DiskDatasetCache"), name, write)
    in_memory = patcher.expect(module, "H")["f"]
    in_memory.clear()
    patcher.on_revert(in_memory.clear)
