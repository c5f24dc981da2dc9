"""Ask for no dropout."""

from compatshim.kit.repro import require
from gluonts import torch as models

if hasattr(models, "TiDEEstimator"):
    rate = models.TiDEEstimator(freq="D", prediction_length=2, dropout_rate=0.0).dropout_rate
    require(rate == 0, f"the rate is {rate}")
