"""Averages two models' scores, having told pandas itself to add no level.

Needs: pyqlib<0.9.7
"""

from functools import partialmethod

import pandas as pd
from observed import report
from qlib.model.ens.ensemble import AverageEnsemble
from qlib_setup import table

pd.DataFrame.groupby = partialmethod(pd.DataFrame.groupby, group_keys=False)
features = table()["feature"]
report(AverageEnsemble()({"one": features[["f0"]], "other": features[["f1"]]}))
