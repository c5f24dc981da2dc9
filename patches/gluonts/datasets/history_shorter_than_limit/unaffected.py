"""Limits a history of 17 steps to 17."""

import numpy as np
import pandas as pd
from gluonts.dataset.split import split
from observed import report

entry = {"start": pd.Period("2021", "D"), "target": np.arange(20.0)}
report(list(split([entry], offset=-3)[1].generate_instances(3, max_history=17)))
