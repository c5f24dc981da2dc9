"""Makes datasets from long frames that are indexed by their timestamps already.

Needs: gluonts>=0.14
"""

import pandas as pd
from gluonts.dataset.pandas import PandasDataset
from observed import report

frame = pd.DataFrame(
    {"shop": list("aabb"), "day": pd.to_datetime(["2022-05-01", "2022-05-02"] * 2), "target": range(4)}
)
frame = frame.set_index("day", drop=False)
for timestamp in (None, "day"):
    report(list(PandasDataset.from_long_dataframe(frame, item_id="shop", timestamp=timestamp, freq="D")), frame)
