"""Puts np.in1d back itself, and intersects two ranges.

Needs: numpy>=2.4
"""

import numpy as np
from gluonts import zebras
from observed import report

np.in1d = np.isin
report(zebras.periods("2020-01-01", "D", 4).intersection(zebras.periods("2020-01-03", "D", 4)))
