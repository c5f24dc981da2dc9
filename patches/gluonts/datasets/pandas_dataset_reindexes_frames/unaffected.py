"""Reads frames that are indexed and sorted already, and an unsorted one that GluonTS copies itself.

Needs: gluonts>=0.14
"""

import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from observed import report

days = pd.date_range("2022-05-01", periods=3, name="day")
indexed = pd.DataFrame({"day": days, "target": [1.0, 2.0, 3.0]}, days.to_period("D"))
unsorted = pd.DataFrame({"target": [3.0, 2.0, 1.0]}, days[::-1])
for frame, timestamp in ((indexed, "day"), (indexed, None), (unsorted, None)):
    report(list(PandasDataset({"a": frame}, timestamp=timestamp, freq="D")), frame)
