"""One-hot encodes the day of the month, which starts at 1, and encodes the weekday in the other ways."""

import pandas as pd
from darts.utils import timeseries_generation
from observed import report

week = pd.date_range("2024-01-01", periods=7)
for attribute, options in [("day", {"one_hot": True}), ("weekday", {}), ("weekday", {"cyclic": True})]:
    encoded = timeseries_generation.datetime_attribute_timeseries(week, attribute, **options)
    report(encoded, list(encoded.components))
