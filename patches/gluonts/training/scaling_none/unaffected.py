"""Builds a subclass of DLinear with each name for scaling, and with the name that turns it off.

Needs: gluonts>=0.14,<0.16.1
"""

from gluonts.torch import DLinearEstimator
from observed import report


class Own(DLinearEstimator):
    def create_lightning_module(self):
        return super().create_lightning_module().model


for scaling in ("mean", "std", "off"):
    estimator = Own(2, scaling=scaling)
    report(type(estimator.create_lightning_module().scaler).__name__, estimator.scaling)
