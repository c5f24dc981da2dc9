"""Respells the frequencies that pandas 3 has dropped, at the places where darts hands one to pandas."""

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument
from compatshim.kit.pandas.frequencies import accepted

BUG = Bug(__name__)


def _respelt(freq: Any) -> Any:
    spelling = accepted(freq)
    if spelling is not freq:
        BUG.strikes()
    return spelling


def mend_series(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    restore = (
        "_restore_from_frequency" if hasattr(series, "_restore_from_frequency") else "_restore_xarray_from_frequency"
    )
    for name in (restore, "resample"):
        convert_argument(patcher, series, name, "freq", _respelt)


def mend_functions(module: ModuleType, patcher: Patcher) -> None:
    for name in ("generate_index", "n_steps_between"):  # they have moved between these modules
        if getattr(getattr(module, name, None), "__module__", None) == module.__name__:
            convert_argument(patcher, module, name, "freq", _respelt)


def mend_midas(module: ModuleType, patcher: Patcher) -> None:
    midas = patcher.expect(module, "MIDAS")
    if "low_freq" in inspect.signature(midas.__init__).parameters:
        convert_argument(patcher, midas, "__init__", "low_freq", _respelt)
