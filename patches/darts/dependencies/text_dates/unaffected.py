"""Converts its dates itself, and hands over the JSON as a stream.

Needs: darts<0.28
Also on: old-on-numpy2
"""

import io

import pandas as pd
from darts import TimeSeries
from observed import report

frame = pd.DataFrame({"day": ["2020-01-01", "2020-01-02", "2020-01-03"], "sales": [1, 2, 3]})
series = TimeSeries.from_dataframe(frame.astype({"day": object}), "day")
report(series, TimeSeries.from_json(io.StringIO(series.to_json())))
