"""Frames that still take the removed arguments. Each is made for one call, and ends up as a plain frame again."""

from __future__ import annotations

from typing import Any

import pandas as pd


def month_end(freq: Any) -> Any:
    return f"{freq}E" if isinstance(freq, str) and freq.lstrip("0123456789") in ("M", "Q", "Y") else freq


def legacy(data: Any) -> Any:
    return {pd.DataFrame: LegacyFrame, pd.Series: LegacySeries}.get(type(data), lambda other: other)(data)


class _Removed:
    def _plain(self) -> Any:
        return pd.DataFrame(self) if isinstance(self, pd.DataFrame) else pd.Series(self)

    def fillna(self: Any, *args: Any, method: str | None = None, **kwargs: Any) -> Any:
        data = self if kwargs.get("inplace") else self._plain()
        if method is None:
            return type(self._plain()).fillna(data, *args, **kwargs)
        return getattr(data, method)(**kwargs)

    def groupby(self, *args: Any, axis: Any = 0, **kwargs: Any) -> Any:
        if axis not in (0, "index"):
            raise ValueError("pandas 3 can't group columns. Transpose the frame, and group its rows.")
        return self._plain().groupby(*args, **kwargs)

    def resample(self, rule: Any, **kwargs: Any) -> Any:
        """The pieces that iterating over a resampler gives."""
        return [(label, legacy(piece)) for label, piece in self._plain().resample(month_end(rule), **kwargs)]


class LegacySeries(_Removed, pd.Series):  # type: ignore[misc]
    @property
    def _constructor(self) -> Any:
        return LegacySeries

    @property
    def _constructor_expanddim(self) -> Any:
        return LegacyFrame


class LegacyFrame(_Removed, pd.DataFrame):  # type: ignore[misc]
    @property
    def _constructor(self) -> Any:
        return LegacyFrame

    @property
    def _constructor_sliced(self) -> Any:
        return LegacySeries
