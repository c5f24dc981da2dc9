"""Patches: pytorch_forecasting.quantiles_without_median pytorch_forecasting.lognormal_zeros
Patches: pytorch_forecasting.inverse_transform_array
Patches: pytorch_forecasting.lagged_covariate_names pytorch_forecasting.lagged_categorical_embedding
Needs: pytorch-forecasting>=1.1,<1.5
"""

import numpy as np
import pytest
import torch
from pytorch_forecasting.data import TorchNormalizer
from pytorch_forecasting.metrics import MAE, LogNormalDistributionLoss, MultiLoss, QuantileLoss
from support.forecasting import dataset, predict, sales, tft
from torch.nn.utils.rnn import pack_sequence

pytestmark = pytest.mark.usefixtures("patched")


@pytest.mark.parametrize("levels", [[0.025, 0.975], [0.9, 0.1, 0.6], [0.3, 0.45, 0.8, 0.99], [0.1, 0.7 - 0.2]])
def test_the_point_forecast_of_a_uniform_distribution_is_its_median(levels):
    forecast = 80 + 40 * torch.tensor([[levels]])
    for loss in (QuantileLoss(levels), QuantileLoss(levels) + MAE()):
        assert loss.to_prediction(forecast).item() == pytest.approx(100)
    assert MultiLoss([QuantileLoss(levels)]).to_prediction([forecast])[0].item() == pytest.approx(100)


@pytest.mark.parametrize("levels", [[0.9], [0.6, 0.9], [0.05, 0.1]])
def test_a_tail_is_no_point_forecast(levels):
    with pytest.raises(ValueError, match=r"Add 0\.5.*=pytorch_forecasting.quantiles_without_median$"):
        QuantileLoss(levels).to_prediction(torch.tensor([[levels]]))


def test_a_model_of_a_tail_still_gives_its_quantiles():
    data = dataset(sales([0]), predict_mode=True)
    assert predict(tft(data, loss=QuantileLoss([0.9])), data, mode="quantiles").shape == (1, 4, 1)


@pytest.mark.parametrize(
    ("target", "steps"),
    [
        (pack_sequence([torch.tensor([2.0]), torch.tensor([3.0, 4.0])], enforce_sorted=False), 3),
        ((torch.tensor([[2.0, 0.0], [3.0, 4.0]]), torch.tensor([[1.0, 0.0], [1.0, 1.0]])), 4),
    ],
)
def test_log_normal_zeros_that_count_for_nothing(target, steps):
    parameters = torch.tensor([0.0, 1.0]).repeat(2, 2, 1).requires_grad_()
    loss = LogNormalDistributionLoss()(parameters, target)
    loss.backward()
    expected = -torch.distributions.LogNormal(0.0, 1.0).log_prob(torch.tensor([2.0, 3.0, 4.0])).sum() / steps
    assert loss.item() == pytest.approx(expected.item()) and not parameters.grad[0, 1].any()


@pytest.mark.parametrize("target", [torch.eye(2), pack_sequence([torch.tensor([0.0, 1.0]), torch.ones(1)])])
def test_a_real_log_normal_zero_is_refused(target):
    with pytest.raises(ValueError, match=r"Add an offset.*=pytorch_forecasting.lognormal_zeros$"):
        LogNormalDistributionLoss()(torch.ones(2, 2, 2), target)


def test_an_array_of_integers_keeps_its_decimals():
    normalizer = TorchNormalizer().fit(torch.tensor([1.0, 1.5, 2.0]))
    assert np.allclose(normalizer.inverse_transform(np.array([0, 2])), [1.5, 2.5])


@pytest.mark.parametrize("column", ["price", "offer"])
def test_a_lagged_covariate_is_right_across_missing_steps(column):
    frame = sales(range(2)).assign(offer=["a", "b", "c"] * 20).query("t != 22")
    options = {"time_varying_known_categoricals": ["offer"], "lags": {column: [2]}, "allow_missing_timesteps": True}
    data = dataset(frame, predict_mode=True, **options)
    key, names = ("x_cont", data.reals) if column == "price" else ("x_cat", data.flat_categoricals)
    source, lagged = (data[1][0][key][:, names.index(name)] for name in (column, f"{column}_lagged_by_2"))
    torch.testing.assert_close(lagged[2:], source[:-2])
    assert predict(tft(data), data).isfinite().all()
