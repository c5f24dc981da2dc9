"""Small data for the darts reproducers."""

from __future__ import annotations

from typing import Any

import numpy as np
from darts import TimeSeries


def waves(count: int, length: int = 30) -> list[Any]:
    wave = np.sin(np.arange(length) / 3)
    return [TimeSeries.from_values((wave + 10 * index).astype("float32")) for index in range(count)]
