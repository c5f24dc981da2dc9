"""Frames that still do what pandas 3 removed. Each is made for one call, and ends up as a plain frame again."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import pandas as pd

from compatshim import Bug


def month_end(freq: Any) -> Any:
    """The frequency, with "ME" for "M", and likewise for quarters and years."""
    return f"{freq}E" if isinstance(freq, str) and freq.lstrip("0123456789") in ("M", "Q", "Y") else freq


def legacy(data: Any, copy: bool = False) -> Any:
    """A frame or a series, or a list of them, as a legacy one.

    copy: the library will write through its `values`, and that must not reach the caller's data.
    """
    if isinstance(data, list):
        return [legacy(item, copy) for item in data]
    kind = {pd.DataFrame: LegacyFrame, pd.Series: LegacySeries}.get(type(data))
    return data if kind is None else kind(data.copy() if copy else data)


class LegacySource:
    """Stands in for an object, and makes the results of one of its methods legacy.

    bug: strikes at each call of that method. Give it if the library always does something removed with the result.
    """

    def __init__(self, source: Any, method: str, bug: Bug | None = None) -> None:
        self._source, self._method, self._bug = source, method, bug

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._source, name)

        def call(*args: Any, **kwargs: Any) -> Any:
            result = legacy(found(*args, **kwargs), copy=True)
            if self._bug is not None:
                self._bug.strikes()
            return result

        return call if name == self._method else found


class _Removed:
    def _plain(self) -> Any:
        return pd.DataFrame(self) if isinstance(self, pd.DataFrame) else pd.Series(self)

    @property
    def values(self) -> Any:
        """Writable, as they were."""
        values = super().values  # type: ignore[misc]
        with suppress(AttributeError, ValueError):
            values.flags.writeable = True
        return values

    def fillna(self: Any, *args: Any, method: str | None = None, **kwargs: Any) -> Any:
        """It takes `method`."""
        data = self if kwargs.get("inplace") else self._plain()
        if method is None:
            return type(self._plain()).fillna(data, *args, **kwargs)
        return getattr(data, method)(**kwargs)

    def groupby(self, *args: Any, axis: Any = 0, **kwargs: Any) -> Any:
        """It takes `axis`."""
        if axis not in (0, "index"):
            raise ValueError("pandas 3 can't group columns. Transpose the frame, and group its rows.")
        return self._plain().groupby(*args, **kwargs)

    def resample(self, rule: Any, axis: Any = 0, **kwargs: Any) -> Any:
        """The pieces that iterating over a resampler gives."""
        if axis not in (0, "index"):
            raise ValueError("pandas 3 can't resample columns. Transpose the frame, and resample its rows.")
        return [(label, legacy(piece)) for label, piece in self._plain().resample(month_end(rule), **kwargs)]


class LegacySeries(_Removed, pd.Series):  # type: ignore[misc]
    """What `legacy` makes of a Series."""

    @property
    def _constructor(self) -> Any:
        return LegacySeries

    @property
    def _constructor_expanddim(self) -> Any:
        return LegacyFrame


class LegacyFrame(_Removed, pd.DataFrame):  # type: ignore[misc]
    """What `legacy` makes of a DataFrame."""

    @property
    def _constructor(self) -> Any:
        return LegacyFrame

    @property
    def _constructor_sliced(self) -> Any:
        return LegacySeries
