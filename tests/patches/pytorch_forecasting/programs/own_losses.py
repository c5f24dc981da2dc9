"""Subclasses, combines and pickles losses, and reweights one in place through a second reference.

Patches: pytorch_forecasting.composite_loss_mutated pytorch_forecasting.quantiles_without_median
Needs: pytorch-forecasting>=1.1
"""

import pickle

import torch
from observed import report
from pytorch_forecasting.metrics import MAE, RMSE, QuantileLoss
from pytorch_forecasting.metrics.base_metrics import CompositeMetric


class Named(CompositeMetric):
    def __init__(self, label):
        super().__init__([MAE()])
        self.label = label


class Averaged(QuantileLoss):
    def to_prediction(self, y_pred):
        return super().to_prediction(y_pred.mean(-1))


forecast, actual = torch.arange(6.0).reshape(2, 3), torch.ones(2, 3)
held = loss = 2 * (Named("mine") + RMSE()) + MAE() * 0.5
loss *= 3
loss += MAE()
report(held is loss, type(loss).__name__, loss.label, held(forecast, actual))
loss.reset()
loss.update(forecast, actual + 1)
report(loss.compute(), pickle.loads(pickle.dumps(loss))(forecast, actual), b"compatshim" in pickle.dumps(loss))
report(QuantileLoss((0.5, 0.1, 0.9)).to_prediction(y_pred=forecast[None]))
report(Averaged([0.1, 0.2, 0.9]).to_prediction(forecast[None]))
