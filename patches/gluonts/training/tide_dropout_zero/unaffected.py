"""Asks for a little dropout, and for the default.

Needs: gluonts>=0.15
"""

from gluonts import torch as models
from observed import report

report([models.TiDEEstimator(freq="D", prediction_length=2, dropout_rate=each).dropout_rate for each in (0.01, None)])
