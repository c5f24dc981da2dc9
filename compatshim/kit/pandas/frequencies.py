"""The three spellings of a frequency: before pandas 2.2, and since then for offsets and for periods."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import pandas as pd

_RENAMED = {"A": "YE", "Q": "QE", "M": "ME", "H": "h", "T": "min", "S": "s"}
_FOR_OFFSETS = {
    **_RENAMED,
    "Y": "YE",
    "AS": "YS",
    "BA": "BYE",
    "BY": "BYE",
    "BAS": "BYS",
    "BM": "BME",
    "CBM": "CBME",
    "SM": "SME",
    "CBH": "cbh",
    "BQ": "BQE",
    "BH": "bh",
    "L": "ms",
    "U": "us",
    "N": "ns",
}
_FOR_PERIODS = {**_FOR_OFFSETS, **{name + end: name for name in "YQM" for end in ("", "E")}, "A": "Y"}
_OLD = {**{new.upper(): old for old, new in _RENAMED.items()}, "Y": "A"}
_REFUSES_OLD_SPELLINGS = int(pd.__version__.partition(".")[0]) >= 3  # 2.2 and 2.3 only warn
_UNIT = re.compile(r"(?<![-A-Za-z])[A-Za-z]+")  # not an anchor, such as the DEC of Q-DEC


def _respell(freq: Any, names: Mapping[str, str]) -> Any:
    if not isinstance(freq, str):
        return freq
    return _UNIT.sub(lambda unit: names.get(unit.group().upper(), unit.group()), freq)


def old_spelling(freq: Any) -> Any:
    """As before pandas 2.2: "H", "M". Anything but a string is returned as it is, here and below."""
    return _respell(freq, _OLD)


def for_periods(freq: Any) -> Any:
    """As periods take it now: "h", "M"."""
    return _respell(freq, _FOR_PERIODS)


def for_offsets(freq: Any) -> Any:
    """As offsets take it now: "h", "ME"."""
    return _respell(freq, _FOR_OFFSETS)


def is_refused_for_offsets(freq: Any) -> bool:
    """Whether pandas 2.2 or later refuses this spelling for an offset. Unlike asking pandas, this never warns."""
    return _REFUSES_OLD_SPELLINGS and isinstance(freq, str) and for_offsets(freq) != freq


def is_refused_for_periods(freq: Any) -> bool:
    """The same for a period. No release takes an offset's "ME", "QE" or "YE" there."""
    if not isinstance(freq, str):
        return False
    if _REFUSES_OLD_SPELLINGS:
        return bool(for_periods(freq) != freq)
    return any(unit.upper() in ("ME", "QE", "YE") for unit in _UNIT.findall(freq))


def accepted(freq: Any) -> Any:
    """`freq` as it is, unless it is a spelling that pandas has dropped."""
    if isinstance(freq, str) and for_offsets(freq) != freq:
        try:
            pd.tseries.frequencies.to_offset(freq)
        except ValueError:
            return for_offsets(freq)
    return freq


def to_offset(freq: Any, *args: Any, **kwargs: Any) -> Any:
    """pandas' function of that name, for every spelling."""
    return pd.tseries.frequencies.to_offset(for_offsets(freq), *args, **kwargs)


def in_every_spelling(seasonalities: Mapping[str, int]) -> dict[str, int]:
    """An entry that the table has already always wins."""
    old = {old_spelling(name): length for name, length in seasonalities.items()}
    return {**old, **{for_offsets(name): length for name, length in old.items()}, **seasonalities}
