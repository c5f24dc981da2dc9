"""Accepts every spelling of a frequency, because pandas 2.2 renamed them and GluonTS knows only some."""

from __future__ import annotations

import copy
import re
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.overlay import Overlay
from compatshim.kit.pandas.frequencies import for_offsets, for_periods, in_every_spelling, old_spelling, to_offset


def mend_offsets(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "to_offset", lambda original, freq: original(for_offsets(freq)))


def mend_lags(module: ModuleType, patcher: Patcher) -> None:
    mend_offsets(module, patcher)
    patcher.wrap(module, "norm_freq_str", lambda original, name: old_spelling(original(name)))


def mend_seasonality(module: ModuleType, patcher: Patcher) -> None:
    def get_seasonality(original: Any, /, freq: Any, seasonalities: Any = None) -> Any:
        return original(freq) if seasonalities is None else original(freq, in_every_spelling(seasonalities))

    patcher.wrap(module, "get_seasonality", get_seasonality, expects=["freq", "seasonalities"])
    # It parses the frequency with pandas, and then looks that up in its table of defaults.
    tseries = Overlay(pd.tseries, frequencies=Overlay(pd.tseries.frequencies, to_offset=to_offset))
    patcher.replace(module, "pd", lambda real: Overlay(real, tseries=tseries))
    defaults = patcher.expect(module, "DEFAULT_SEASONALITIES")
    added = {name: length for name, length in in_every_spelling(defaults).items() if name not in defaults}
    defaults.update(added)

    def remove_added() -> None:
        for name in added:
            defaults.pop(name, None)

    patcher.on_revert(remove_added)


def mend_list_datasets(module: ModuleType, patcher: Patcher) -> None:
    mend_offsets(module, patcher)
    patcher.wrap(module, "_as_period", lambda original, value, freq: original(value, for_periods(freq)))


def _infer_freq(original: Any, /, index: Any) -> Any:
    """GluonTS drops the S of "MS", but not that of "QS-OCT". A period is anchored on its last month."""
    freq = original(index)
    start = re.fullmatch(r"(\d*)([QY])S-(\w+)", freq)
    if start is None:
        return for_periods(freq)
    last_month = _MONTHS[_MONTHS.index(start[3]) - 1]
    return start[1] + start[2] + ("" if start[2] == "Q" and last_month in _MONTHS[2::3] else f"-{last_month}")


_MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]


def mend_pandas_datasets(module: ModuleType, patcher: Patcher) -> None:
    def make_entry(original: Any, dataset: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(dataset.freq, str) and for_periods(dataset.freq) != dataset.freq:
            dataset = copy.copy(dataset)  # the user's own object keeps the user's spelling
            dataset.freq = for_periods(dataset.freq)
        return original(dataset, *args, **kwargs)

    patcher.wrap(module, "infer_freq", _infer_freq, expects=["index"])
    patcher.wrap(patcher.expect(module, "PandasDataset"), "_pair_to_dataentry", make_entry)


def mend_zebras(module: ModuleType, patcher: Patcher) -> None:
    def from_pandas(original: Any, cls: type[Any], /, freq: Any) -> Any:
        return original(cls, old_spelling(getattr(freq, "freqstr", freq)))

    freq_class = patcher.expect(module, "Freq")
    patcher.wrap(freq_class, "from_pandas", from_pandas, expects=["freq"])
    patcher.wrap(freq_class, "to_pandas", lambda original, freq: to_offset(str(freq)))
