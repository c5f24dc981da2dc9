"""Uses frequencies in spellings that this GluonTS and this pandas both know, monthly and hourly ones too.

Needs: pandas>=2.2
"""

import pandas as pd
from gluonts import time_feature
from gluonts.dataset.common import ListDataset
from gluonts.dataset.pandas import PandasDataset
from observed import report

for freq in ("D", "2D", "W", "MS"):
    report(time_feature.get_lags_for_frequency(freq), time_feature.get_seasonality(freq))
report(time_feature.get_seasonality("5h"), time_feature.get_seasonality("h", {"h": 168}))
report([feature.__name__ for feature in time_feature.time_features_from_frequency_str("ME")])
report(ListDataset([{"start": "2020", "target": [1]}], "h"))
for step, freq in (("MS", None), ("ME", "M"), ("h", None)):
    frame = pd.DataFrame({"target": range(3)}, pd.date_range("2020-01-01", periods=3, freq=step))
    report(list(PandasDataset(frame, freq=freq)))
