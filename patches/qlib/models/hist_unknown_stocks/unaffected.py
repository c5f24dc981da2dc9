"""Scores a day on which every stock has a row number, one of them the spare row.

Needs: pandas<3
"""

import numpy as np
import pandas as pd
import torch
from observed import report
from qlib.contrib.model.pytorch_hist import HIST
from qlib_setup import table

torch.get_device = lambda tensor: "cpu"  # HIST assumes a GPU
np.save("concepts.npy", np.random.RandomState(0).randint(2, size=(734, 3)))
model, day = HIST(metric="ic", GPU=-1, seed=0, stock2concept="concepts.npy"), table()[:4]
report(model.test_epoch(day["feature"], day["label"], pd.Series([0, 1, 2, 733], day.index)))
