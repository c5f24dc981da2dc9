"""Averages two models' scores, having told pandas itself to add no level.

Patches: qlib.group_keys
Needs: pyqlib<0.9.7
"""

from functools import partialmethod

import pandas as pd
from _shared import table
from observed import report
from qlib.model.ens.ensemble import AverageEnsemble

pd.DataFrame.groupby = partialmethod(pd.DataFrame.groupby, group_keys=False)
features = table()["feature"]
report(AverageEnsemble()({"one": features[["f0"]], "other": features[["f1"]]}))
