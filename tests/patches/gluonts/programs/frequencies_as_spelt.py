"""Looks its own horizon up by the frequency that it gave a dataset.

Patches: gluonts.pandas_frequencies
Needs: pandas<3
"""

import numpy as np
import pandas as pd
from gluonts.dataset.common import ListDataset
from gluonts.dataset.pandas import PandasDataset
from observed import report

for freq, step in (("H", "60min"), ("T", "1min"), ("D", "D")):
    frame = pd.DataFrame({"target": np.arange(9.0)}, pd.date_range("2020-01-01", periods=9, freq=step))
    data = PandasDataset(frame, freq=freq)
    report(
        {"H": 24, "T": 60, "D": 7}[data.freq], list(data), list(ListDataset([{"start": "2020", "target": [1]}], freq))
    )
