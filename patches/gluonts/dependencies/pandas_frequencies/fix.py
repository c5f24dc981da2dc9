"""Accepts every spelling of a frequency, because pandas 2.2 renamed them and GluonTS knows only some."""

from __future__ import annotations

import copy
import re
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay
from compatshim.kit.pandas.frequencies import (
    for_offsets,
    for_periods,
    in_every_spelling,
    is_refused_for_offsets,
    is_refused_for_periods,
    old_spelling,
    to_offset,
)

BUG = Bug(__name__)


def _to_offset(original: Any, /, freq: Any) -> Any:
    offset = original(for_offsets(freq))
    if is_refused_for_offsets(freq):
        BUG.strikes()
    return offset


def mend_offsets(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "to_offset", _to_offset)


def _names_without_lags(module: ModuleType) -> set[str]:
    """The new names that this release has no lags for. Call it before the module is changed."""
    names = set()
    for freq in ("s", "min", "h", "ME", "QE", "YE", "YS"):
        try:
            module.get_lags_for_frequency(freq)
        except Exception:
            names.add(module.norm_freq_str(to_offset(freq).name))
    return names


def mend_lags(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(module, "norm_freq_str")
    unknown = _names_without_lags(module)

    def norm_freq_str(original: Any, /, freq_str: str) -> Any:
        name = original(freq_str)
        if name in unknown:
            BUG.strikes()
        return old_spelling(name)

    mend_offsets(module, patcher)
    patcher.wrap(module, "norm_freq_str", norm_freq_str)


def mend_seasonality(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(module, "norm_freq_str")
    defaults = patcher.expect(module, "DEFAULT_SEASONALITIES")
    added = {name: length for name, length in in_every_spelling(defaults).items() if name not in defaults}

    def unpatched_seasonality(freq: Any, table: Any) -> Any:
        offset = to_offset(freq)
        name = module.norm_freq_str(offset.name)
        is_ours = table is defaults and name in added and table.get(name) == added[name]
        length, remainder = divmod(1 if is_ours else table.get(name, 1), offset.n)
        return 1 if remainder else length

    def get_seasonality(original: Any, /, freq: Any, seasonalities: Any = None) -> Any:
        found = original(freq) if seasonalities is None else original(freq, in_every_spelling(seasonalities))
        table = defaults if seasonalities is None else seasonalities
        if is_refused_for_offsets(freq) or found != unpatched_seasonality(freq, table):
            BUG.strikes()
        return found

    patcher.wrap(module, "get_seasonality", get_seasonality, expects=["freq", "seasonalities"])
    # get_seasonality parses the frequency with pandas, and then looks its name up in the table of defaults.
    tseries = Overlay(pd.tseries, frequencies=Overlay(pd.tseries.frequencies, to_offset=to_offset))
    patcher.replace(module, "pd", lambda real: Overlay(real, tseries=tseries))
    defaults.update(added)

    def remove_added() -> None:
        for name in added:
            defaults.pop(name, None)

    patcher.on_revert(remove_added)


def _as_period(original: Any, /, value: Any, freq: Any) -> Any:
    period = original(value, for_periods(freq))
    if is_refused_for_periods(freq):
        BUG.strikes()
    return period


def mend_list_datasets(module: ModuleType, patcher: Patcher) -> None:
    mend_offsets(module, patcher)
    patcher.wrap(module, "_as_period", _as_period)


_MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]


def _of_periods(freq: str) -> Any:
    """GluonTS drops the S of "MS", but not that of "QS-OCT". A period is anchored on its last month."""
    start = re.fullmatch(r"(\d*)([QY])S-(\w+)", freq)
    if start is None:
        return for_periods(freq)
    last_month = _MONTHS[_MONTHS.index(start[3]) - 1]
    return start[1] + start[2] + ("" if start[2] == "Q" and last_month in _MONTHS[2::3] else f"-{last_month}")


def _infer_freq(original: Any, /, index: Any) -> Any:
    inferred = original(index)
    freq = _of_periods(inferred)
    if freq != inferred:
        BUG.strikes()
    return freq


def _make_entry(original: Any, dataset: Any, /, item_id: Any, df: Any) -> Any:
    freq = dataset.freq
    if not isinstance(freq, str) or for_periods(freq) == freq:
        return original(dataset, item_id, df)
    uses_freq = dataset.timestamp or not isinstance(getattr(df, "index", None), pd.PeriodIndex)
    if uses_freq and is_refused_for_periods(freq):
        BUG.strikes()
    respelt = copy.copy(dataset)  # the user's own object keeps the user's spelling
    respelt.freq = for_periods(freq)
    return original(respelt, item_id, df)


def mend_pandas_datasets(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "infer_freq", _infer_freq, expects=["index"])
    patcher.wrap(patcher.expect(module, "PandasDataset"), "_pair_to_dataentry", _make_entry, expects=["item_id", "df"])


def _from_pandas(original: Any, cls: type[Any], /, freq: Any) -> Any:
    given = getattr(freq, "freqstr", freq)
    parsed = original(cls, old_spelling(given))
    if old_spelling(given) != given and original(cls, given).name != parsed.name:  # zebras respells some names itself
        BUG.strikes()
    return parsed


def mend_zebras(module: ModuleType, patcher: Patcher) -> None:
    freq_class = patcher.expect(module, "Freq")
    patcher.wrap(freq_class, "from_pandas", _from_pandas, expects=["freq"])
    patcher.wrap(freq_class, "to_pandas", lambda original, freq: _to_offset(to_offset, str(freq)))
