"""Builds, joins, reconciles and stores float64 series, whose values and quantiles have few digits.

Patches: darts.float32_upcast darts.mint_upcast darts.quantile_upcast darts.sine_dtype
Patches: darts.prepend_takes_other_names darts.json_loses_precision darts.quantile_name_digits
Needs: darts>=0.32 darts<0.33
"""

import numpy as np
from darts import TimeSeries, concatenate
from darts.dataprocessing.transformers import BottomUpReconciliator, BoxCox
from darts.models import LinearRegressionModel
from darts.utils.timeseries_generation import sine_timeseries
from observed import report


class Sales(TimeSeries):
    pass


sales = Sales.from_values(np.arange(1.0, 21).reshape(10, 2) / 4, ["total", "shop"], hierarchy={"shop": ["total"]})
samples = TimeSeries.from_values(np.arange(10.0).reshape(2, 1, 5))
sine = sine_timeseries(length=20)
model = LinearRegressionModel(1, likelihood="quantile", quantiles=[0.05, 0.5, 0.95]).fit(sine)
for each in (
    sine,
    sales[4:].prepend(other=sales[:4]),
    sales.append_values(np.ones((1, 2))).map(np.sqrt),
    concatenate(series=[sales[:4], sales[4:]]),
    BoxCox(lmbda=0.5).fit_transform(sales),
    BottomUpReconciliator().transform(sales),
    samples.quantile_timeseries(0.25),
    Sales.from_json(sales.to_json()),
    model.predict(1, predict_likelihood_parameters=True),
):
    report(each, type(each).__name__, list(each.components), each.hierarchy)
