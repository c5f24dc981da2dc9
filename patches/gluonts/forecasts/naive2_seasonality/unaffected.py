"""Forecasts a plain season, noise, a short series, one with a gap, and a faint season around zero.

Needs: statsmodels
"""

import numpy as np
from gluonts.ext.naive_2 import naive_2
from observed import report

season, noise = np.tile([1.0, 0, 0, 0], 150), np.random.RandomState(1).normal(0, 1, 600)
for series in (season + 1, noise + 20, season[:11] + 1, np.r_[np.nan, season + 1], season + noise):
    report(naive_2(series, 4, season_length=4))
