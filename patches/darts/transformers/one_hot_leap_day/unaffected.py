"""Encodes the days and weeks of 2021 and 2022, from just after week 53 of 2020."""

import pandas as pd
from darts.utils import timeseries_generation
from observed import report

days = pd.date_range("2021-01-04", "2022-12-31")
for attribute in ("dayofyear", "week"):
    encoded = timeseries_generation.datetime_attribute_timeseries(days, attribute, one_hot=True)
    report(encoded, list(encoded.components))
