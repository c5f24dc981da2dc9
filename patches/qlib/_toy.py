"""Small datasets for the Qlib reproducers and unaffected programs."""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import qlib
from qlib.config import C
from qlib.data import D
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP

WEEK = pd.bdate_range("2022-01-03", periods=5)
"""The calendar of `provide`, Monday to Friday."""


def market(features: int = 6) -> Any:
    days = pd.bdate_range("2020-01-01", periods=60)
    index = pd.MultiIndex.from_product([days, list("ABCD")], names=["datetime", "instrument"])
    columns = pd.MultiIndex.from_tuples([*(("feature", f"f{number}") for number in range(features)), ("label", "y")])
    frame = pd.DataFrame(np.random.RandomState(0).randn(len(index), features + 1).astype("float32"), index, columns)
    segments = {"train": (days[0], days[29]), "valid": (days[30], days[44]), "test": (days[45], days[59])}
    return DatasetH(DataHandlerLP.from_df(frame), segments)


def provide(**closes: list[float]) -> Path:
    """Start Qlib on one week of these stocks' closing prices. Returns the folder of the data, a new one in this one."""
    folder = next(path for number in count() if not (path := Path(f"market{number}").resolve()).exists())
    for name in ("calendars", "instruments", *(f"features/{stock.lower()}" for stock in closes)):
        (folder / name).mkdir(parents=True)
    days = list(WEEK.strftime("%Y-%m-%d"))
    (folder / "calendars/day.txt").write_text("\n".join(days))
    (folder / "instruments/all.txt").write_text("".join(f"{stock}\t{days[0]}\t{days[-1]}\n" for stock in closes))
    for stock, prices in closes.items():
        fields: dict[str, list[float]] = {"close": prices, "volume": [1e9] * 5, "factor": [1] * 5, "change": [0] * 5}
        for field, values in fields.items():
            # A file starts with the position of its first day in the calendar.
            np.array([0, *values], "<f4").tofile(folder / "features" / stock.lower() / f"{field}.day.bin")
    qlib.init(provider_uri=str(folder), kernels=1)
    return folder


def provide_on_threads(**closes: list[float]) -> Path:
    """Like `provide`, but Qlib loads the data in threads, which works without qlib.joblib_workers."""
    folder = provide(**closes)
    C["joblib_backend"] = "threading"
    return folder


def values_of(field: str, stock: str = "A", first_day: int = 0) -> Any:
    """An expression's values, from that day of the week to its end."""
    return D.features([stock], [field], WEEK[first_day], WEEK[-1]).to_numpy().ravel()


def ranking(*stocks: str) -> Any:
    """A signal for each day of the week, with the best stock first."""
    index = pd.MultiIndex.from_product([WEEK, stocks], names=["datetime", "instrument"])
    return pd.Series(np.tile(-np.arange(len(stocks)), len(WEEK)), index, dtype=float)


def provide_two_frequencies(by_day: str, by_minute: str) -> None:
    """Start Qlib on a folder of days and one of minutes, with a stock for each of these letters."""
    days, minutes = (provide(**{stock: [10.0] * 5 for stock in stocks}) for stocks in (by_day, by_minute))
    for path in list(minutes.rglob("*day.*")):
        path.rename(path.with_name(path.name.replace("day.", "1min.")))
    qlib.init(provider_uri={"day": str(days), "1min": str(minutes)}, kernels=1, joblib_backend="threading")
