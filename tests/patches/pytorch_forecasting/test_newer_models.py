"""Patches: pytorch_forecasting.tide_unknown_categoricals pytorch_forecasting.timexer_default_loss
Patches: pytorch_forecasting.xlstm_not_unscaled
Needs: pytorch-forecasting>=1.5
"""

import pytest
import torch
from pytorch_forecasting import models
from support.forecasting import build, dataset, predict, shop

pytestmark = pytest.mark.usefixtures("patched")
FRAME = shop(range(3), 13)


@pytest.mark.parametrize("target", ["y", ["y", "z"]], ids=str)
def test_tide_reads_an_unknown_covariate_in_the_past_alone(target):
    data = dataset(FRAME, target=target, time_varying_unknown_reals=["y", "z", "store_number"])
    model, (x, _) = build("TiDEModel", data).eval(), next(iter(data.to_dataloader(False)))
    for key in ("encoder_cont", "decoder_cont"):
        x[key].requires_grad_()
    model(x)["prediction"][0].sum().backward()
    read = [dict(zip(data.reals, x[key].grad.abs().sum((0, 1)) > 0)) for key in ("encoder_cont", "decoder_cont")]
    assert all(read[0].values()) and [name for name in read[1] if read[1][name]] == ["price"]


def test_timexers_constructor_asks_for_a_loss():
    with pytest.raises(ValueError, match=r"Pass a loss.*timexer_default_loss$"):
        models.TimeXer(8, 4, features="M")


@pytest.mark.parametrize("kind", ["slstm", "mlstm"])
def test_an_xlstm_forecast_does_not_depend_on_its_batch(kind):
    data = dataset(FRAME)
    model = build("xLSTMTime", data, input_size=2, output_size=4, xlstm_type=kind, decomposition_kernel=3)
    torch.testing.assert_close(predict(model, data, batch_size=1), predict(model, data), atol=1e-4, rtol=1e-4)
