"""Limit a history of 17 steps to 50."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.dataset.split import split

entry = {"start": pd.Period("2021", "D"), "target": np.arange(20.0)}
((past, _),) = split([entry], offset=-3)[1].generate_instances(3, max_history=50)
require(len(past["target"]) == 17 and past["start"] == entry["start"], f"the input is {past}")
