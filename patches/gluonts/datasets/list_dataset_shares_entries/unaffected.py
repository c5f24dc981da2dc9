"""Reads the same dicts twice with one frequency, and goes on using and changing those dicts.

Then reads one of their periods in a new dict, with another frequency.
"""

import pandas as pd
from gluonts.dataset.common import ListDataset
from observed import report

data = [{"start": start, "target": [1, 2]} for start in ("2021-01-05", pd.Period("2021-01-06", "D"))]
first, second = ListDataset(data, "D"), ListDataset(data_iter=iter(data), freq="1D")
for entry in data:
    entry["item_id"] = str(entry["start"] + 1)
report(data, first, second)
weekly = ListDataset([{"start": "2021-01-05", "target": [1]}], "W")
fresh = [{"start": weekly[0]["start"], "target": [1]}]
report(ListDataset(fresh, "D"), fresh, weekly)
