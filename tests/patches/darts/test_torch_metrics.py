"""What is logged is each metric's value on all the validation windows.

Patches: darts.epoch_metrics darts.flat_metrics darts.metric_inputs
Needs: darts>=0.27 darts<0.36
"""

import numpy as np
import pytest
import torch
from darts import TimeSeries
from darts.models import NLinearModel
from torchmetrics import MeanSquaredError, Metric, MetricCollection, R2Score

from compatshim.kit.repro import QUIET

SERIES = TimeSeries.from_values((np.sin(np.arange(40) / 3) * np.arange(40)).astype("float32"))


class Errors(Metric):
    full_state_update = False

    def __init__(self):
        super().__init__()
        self.add_state("errors", [], dist_reduce_fx="cat")

    def update(self, forecast, actual):
        self.errors.append((forecast - actual).detach().abs())

    def compute(self):
        errors = torch.cat(self.errors)
        return {"worst": errors.max(), "mean": errors.mean()}


class LastStep(Errors):
    def compute(self):
        return torch.cat(self.errors)[:, -1].square().mean().sqrt()


class FlatR2(R2Score):
    def update(self, forecast, actual):
        super().update(forecast.flatten(), actual.flatten())


class RenamedR2(R2Score):
    pass


@pytest.mark.parametrize("r2", [FlatR2, R2Score, RenamedR2])
def test_each_logged_value_is_the_epochs(patched, r2):
    metrics = MetricCollection({"r2": r2(), "all": Errors(), "last": LastStep(), "rmse": MeanSquaredError(False)})
    model = NLinearModel(4, 3, batch_size=8, n_epochs=2, torch_metrics=metrics, pl_trainer_kwargs=dict(QUIET))
    logged = model.fit(SERIES, val_series=SERIES).trainer.callback_metrics
    windows = torch.tensor(SERIES.values()[:, 0]).unfold(0, 7, 1)
    actual = windows[:, 4:]
    errors = (model.model((windows[:, :4, None].clone(), None, None))[..., 0, 0] - actual).detach().abs()
    expected = {
        "r2": 1 - errors.square().mean() / actual.var(unbiased=False),
        "worst": errors.max(),
        "mean": errors.mean(),
        "last": errors[:, -1].square().mean().sqrt(),
        "rmse": errors.square().mean().sqrt(),
    }
    torch.testing.assert_close({name: logged[f"val_{name}"] for name in expected}, expected, rtol=1e-4, atol=1e-5)
