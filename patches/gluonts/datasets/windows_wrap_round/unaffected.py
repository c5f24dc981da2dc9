"""Holds out all five steps of a series."""

import numpy as np
import pandas as pd
from gluonts.dataset.split import split
from observed import report

entry = {"start": pd.Period("2021", "D"), "target": np.arange(5.0)}
report(list(split([entry], offset=-5)[1].generate_instances(1, windows=5)))
