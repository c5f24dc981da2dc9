"""Reads the same dicts twice with one frequency, and goes on using and changing those dicts."""

import pandas as pd
from gluonts.dataset.common import ListDataset
from observed import report

data = [{"start": start, "target": [1, 2]} for start in ("2021-01-05", pd.Period("2021-01-06", "D"))]
first, second = ListDataset(data, "D"), ListDataset(data_iter=iter(data), freq="1D")
for entry in data:
    entry["item_id"] = str(entry["start"] + 1)
report(data, first, second)
