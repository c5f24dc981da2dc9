"""Compounds returns without a gap, and sums returns with one.

Needs: pyqlib>=0.9.7
"""

import pandas as pd
from observed import report
from qlib.contrib.evaluate import risk_analysis

report(risk_analysis(pd.Series([0.01, -0.02, 0.03]), mode="product"), risk_analysis(pd.Series([None, 0.01, 0.02])))
