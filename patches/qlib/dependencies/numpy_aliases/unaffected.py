"""Puts np.int back itself, and then counts each day's infinite features.

Needs: seaborn
"""

import numpy as np
from observed import report
from qlib.contrib.report.data.ana import FeaInfAna
from qlib_setup import table

vars(np)["int"] = int
features = table()["feature"]
report(FeaInfAna(features.mask(features > 1, np.inf))._inf_cnt)
