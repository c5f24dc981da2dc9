"""Centres each day with its own function, and looks weights up by label.

Patches: qlib.pandas3
"""

import pandas as pd
from observed import report
from qlib.model.utils import ConcatDataset
from qlib.utils.paral import datetime_groupby_apply
from qlib_setup import table


def centre(rows):
    report(type(rows).__name__, dict(rows.attrs))
    return rows - rows.mean()


frame = table().iloc[:12]
frame.attrs["source"] = "vendor"
report(datetime_groupby_apply(frame, centre, n_jobs=1))
pairs = ConcatDataset(pd.Series({"A": 0.5, "B": 2.0}), {"A": "bank", "B": "mine"})
report(list(pairs["B"]), type(pairs.datasets[0]).__name__)
