"""Counts each day's missing features.

Needs: seaborn
"""

from observed import report
from qlib.contrib.report.data.ana import FeaNanAna
from qlib_setup import table

features = table()["feature"]
report(FeaNanAna(features.mask(features > 1))._nan_cnt)
