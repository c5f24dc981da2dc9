"""Patches: pytorch_forecasting.one_step_plot
Needs: pytorch-forecasting>=1.1,<1.4 matplotlib
"""

import pytest
import torch
from matplotlib.figure import Figure
from pytorch_forecasting.metrics import QuantileLoss
from support.forecasting import dataset, sales, tft


@pytest.mark.parametrize("errors", [[-1.0, 0, 2], [1.0, 2, 4], [-4.0, -2, -1]])
def test_the_bar_spans_the_quantiles(errors, patched):
    data = dataset(sales([0]), max_prediction_length=1)
    batch, (actual, _) = next(iter(data.to_dataloader(False, 1)))
    out, axes = {"prediction": actual[..., None] + torch.tensor(errors)}, Figure().subplots()
    tft(data, loss=QuantileLoss([0.1, 0.5, 0.9])).plot_prediction(batch, out, 0, plot_attention=False, ax=axes)
    ends = axes.containers[0][2][0].get_segments()[0][:, 1] - actual.item()
    assert list(ends) == pytest.approx(errors[::2], abs=1e-5)
