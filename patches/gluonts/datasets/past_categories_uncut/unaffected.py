"""Splits a series with past reals."""

import numpy as np
import pandas as pd
from gluonts.dataset.split import split
from observed import report

entry = {"start": pd.Period("2021", "D"), "target": np.arange(20.0), "past_feat_dynamic_real": np.arange(20)[None]}
report(list(split([entry], offset=-3)[1].generate_instances(3, max_history=5)))
