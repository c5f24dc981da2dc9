"""Forecast two steps of two series, together and one at a time."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
from darts import TimeSeries

if find_spec("catboost") is None:
    skip("needs catboost")
from darts.models import CatBoostModel

both = [TimeSeries.from_values(np.arange(20.0) + level) for level in (0, 1000)]
model = CatBoostModel(
    lags=1, output_chunk_length=2, likelihood="gaussian", iterations=5, random_state=0, allow_writing_files=False
).fit(both)
together = np.array([forecast.values().ravel() for forecast in model.predict(2, both)])
alone = np.array([model.predict(2, series).values().ravel() for series in both])
require(np.allclose(together, alone), f"together, the forecasts are {together.tolist()}")
