"""Build each network without scaling."""

from compatshim.kit.repro import require
import torch
import gluonts.torch as models

estimators = [
    models.DLinearEstimator(2, scaling=None),
    models.LagTSTEstimator("D", 2, scaling=None),
    models.PatchTSTEstimator(2, patch_len=4, scaling=None),
]
if hasattr(models, "TiDEEstimator"):
    estimators.append(models.TiDEEstimator("D", 2, scaling=None))
values = torch.tensor([[3.0, 9.0]])
for estimator in estimators:
    scaled, _, _ = estimator.create_lightning_module().model.scaler(values, torch.ones_like(values))
    require(scaled.equal(values) and estimator.scaling is None, f"{type(estimator).__name__} still scales")
