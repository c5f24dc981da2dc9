"""Hold out the last seven steps of a series that has five."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from contextlib import suppress

from gluonts.dataset.split import split

entry = {"start": pd.Period("2021", "D"), "target": np.arange(5.0)}
with suppress(ValueError):
    windows = split([entry], offset=-7)[1].generate_instances(1, windows=7)
    require(False, f"the labels are {[label['target'].tolist() for _, label in windows]}")
