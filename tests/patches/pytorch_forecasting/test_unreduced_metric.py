"""Patches: pytorch_forecasting.unreduced_metric
Needs: pytorch-forecasting>=1.1,<1.4
"""

import torch
from pytorch_forecasting.metrics import QuantileLoss


def test_batches_with_different_horizons(patched):
    metric = QuantileLoss([0.25, 0.5], reduction="none")
    for horizon in (1, 2):
        assert metric(torch.zeros(1, horizon, 2), torch.full((1, horizon), 4.0)).tolist() == [[[2, 4]] * horizon]
    assert metric.compute().nan_to_num(-1).tolist() == [[[2, 4], [-1, -1]], [[2, 4], [2, 4]]]
