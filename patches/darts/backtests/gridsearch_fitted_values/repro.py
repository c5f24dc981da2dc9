"""Search for the level that fits a constant series best."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import NaiveMean


class Level(NaiveMean):  # type: ignore[misc]
    def __init__(self, level: float) -> None:
        super().__init__()
        self.fitted_values = np.full(10, level)


series = TimeSeries.from_values(np.full(10, 2.0))
model, best, error = Level.gridsearch({"level": [1.0, 2.0, 3.0]}, series, use_fitted_values=True)
require(type(model) is Level and best == {"level": 2.0} and error == 0, f"the search chose {best}")
