"""Counts each day's missing features.

Patches: qlib.numpy_aliases
Needs: seaborn
"""

from _shared import table
from observed import report
from qlib.contrib.report.data.ana import FeaNanAna

features = table()["feature"]
report(FeaNanAna(features.mask(features > 1))._nan_cnt)
