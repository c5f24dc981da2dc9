"""Filters a long frame so that only a static feature has an unused category, and every item keeps its rows.

Needs: gluonts>=0.14
"""

import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from observed import report

frame = pd.DataFrame({"shop": list("aabb"), "town": pd.Categorical(list("xxyy")), "target": range(4)})
frame.index = pd.to_datetime(["2022-05-01", "2022-05-02"] * 2)
frame = frame[frame["shop"] == "b"].astype({"shop": "category"})
report(list(PandasDataset.from_long_dataframe(frame, item_id="shop", static_feature_columns=["town"], freq="D")))
