"""Draw a number after each forecast, and after creating each model."""

from compatshim.kit.repro import require
from typing import Any
import numpy as np
from darts import TimeSeries, models

series = TimeSeries.from_values(np.sin(np.arange(20.0)))
fitted = models.LinearRegressionModel(lags=2).fit(series)


def create(**seed: int) -> Any:
    if hasattr(models, "ConformalNaiveModel"):  # the first to have the bug
        return models.ConformalNaiveModel(fitted, quantiles=[0.25, 0.5, 0.75], **seed)
    return fitted


model = create()
options = {} if model is fitted else {"predict_likelihood_parameters": True}
for name, call in {"predict": lambda: model.predict(1, **options), "creation": lambda: create(random_state=0)}.items():
    draws = [(call(), np.random.rand())[1] for _ in range(3)]  # type: ignore[no-untyped-call]
    require(len(set(draws)) == 3, f"the draws after {name} are {draws}")
