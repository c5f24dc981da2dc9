"""Caches a market's list for each frequency, and has Qlib look it up under that key."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from qlib.config import C

from compatshim import Bug, Patcher

from .._fitted.feed import Rows

BUG = Bug(__name__)
_FEED = Rows("qlib.instruments_across_frequencies", BUG)
guard = _FEED.guard


def _frequencies() -> list[str]:
    folders = C.get("provider_uri")
    return list(folders) if isinstance(folders, dict) else []


def _own_list(provider: Any, market: str, freq: str) -> Any:
    """None if this frequency has none. Another's then serves, as it does unpatched."""
    from qlib.data.cache import H

    if (market, freq) not in H["i"]:
        try:
            H["i"][market, freq] = provider._load_instruments(market, freq=freq)
        except ValueError:
            return None
    return H["i"][market, freq]


def apply(module: ModuleType, patcher: Patcher) -> None:
    cache = patcher.expect(module, "H")["i"]

    def list_instruments(
        original: Any,
        provider: Any,
        /,
        instruments: Any,
        start_time: Any = None,
        end_time: Any = None,
        freq: str = "day",
        as_list: bool = False,
    ) -> Any:
        def listed(**changes: Any) -> Any:
            return original(provider, {**instruments, **changes}, start_time, end_time, freq, as_list)

        if len(_frequencies()) < 2:
            return original(provider, instruments, start_time, end_time, freq, as_list)
        market = instruments["market"]
        if market not in cache:
            for each in {freq, *_frequencies()}:  # a script may have dropped the entry, to have the files read again
                if (market, each) in cache:
                    cache.pop((market, each))
            return listed()
        if _own_list(provider, market, freq) in (None, cache[market]):
            return listed()
        if listed(market=(market, freq), filter_pipe=[]) != listed(filter_pipe=[]):
            BUG.strikes()
            _FEED.note()
        return listed(market=(market, freq))

    provider = patcher.expect(module, "LocalInstrumentProvider")
    patcher.wrap(provider, "list_instruments", list_instruments, expects=["instruments", "freq", "as_list"])


def _lists_differ(query: dict[str, Any]) -> bool:
    """The cache on disk may then hold either list's rows."""
    from qlib.data.data import Inst

    pool = query["instruments"]
    if len(_frequencies()) < 2 or not (
        isinstance(pool, dict) and "market" in pool and hasattr(Inst, "_load_instruments")
    ):
        return False
    lists = [found for freq in _frequencies() if (found := _own_list(Inst, pool["market"], freq)) is not None]
    return any(each != lists[0] for each in lists)


def mend_cache(module: ModuleType, patcher: Patcher) -> None:
    from ...operators._caches import skip_dataset_cache

    skip_dataset_cache(module, patcher, _lists_differ)
