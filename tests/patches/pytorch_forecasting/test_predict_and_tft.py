"""Patches: pytorch_forecasting.return_y pytorch_forecasting.trainer_kwargs pytorch_forecasting.tft_float16
Needs: torch>=2.6
"""

import pytest
import torch
from lightning.pytorch.callbacks import LambdaCallback
from support.forecasting import QUIET, build, dataset, predict, sales, shop, tft, trainer

from compatshim.kit.repro import float16_on_cpu

pytestmark = pytest.mark.usefixtures("patched")


@pytest.mark.parametrize("batch_size", [1, 4, 7])
@pytest.mark.parametrize(
    "options", [{}, {"weight": "w"}, {"target": ["y", "z"], "time_varying_unknown_reals": ["y", "z"]}]
)
def test_return_y_matches_one_batch(options, batch_size):
    data = dataset(shop(range(2), 15).assign(w=2.0), min_prediction_length=1, **options)
    _, (targets, weights) = next(iter(data.to_dataloader(False, len(data))))
    result = predict(tft(data), data, batch_size=batch_size, return_y=True)
    torch.testing.assert_close(result.y, (targets, weights))


@pytest.mark.parametrize("name", ["TemporalFusionTransformer", "DeepAR"])
@pytest.mark.parametrize("wrap", [lambda callback: callback, lambda callback: [callback]])
def test_trainer_kwargs_are_honoured_and_left_alone(name, wrap):
    frame, runs = sales(range(3)), []
    model = build(name, dataset(frame))
    settings = {**QUIET, "callbacks": wrap(LambdaCallback(on_predict_start=lambda *_: runs.append(1)))}
    before = repr(settings)
    assert [len(model.predict(frame, trainer_kwargs=settings)) for _ in range(2)] == [3, 3]
    assert (runs, repr(settings)) == ([1, 1], before)


def test_predict_dependency_reuses_the_settings():
    data = dataset(sales(range(2)), predict_mode=True)
    assert len(tft(data).predict_dependency(data, "price", [0.0, 1.0], mode="raw", trainer_kwargs=dict(QUIET))) == 2


def test_float16_gradients_and_rows_with_nothing_to_attend_to():
    attention = tft(dataset(sales(range(2)))).multihead_attn.eval()
    x, mask = torch.randn(2, 3, 4, requires_grad=True), torch.ones(2, 3, 3).triu(1).bool()
    mask[0, 0] = True
    expected = attention(x, x, x, mask)
    with float16_on_cpu():
        found = attention(x, x, x, mask)
    torch.testing.assert_close([part.float() for part in found], expected, atol=0.02, rtol=0.02)
    found[0].sum().backward()
    assert x.grad.isfinite().all() and x.grad.any()


@pytest.mark.parametrize("static", [[], ["store"]])
def test_a_tft_without_future_inputs_trains_and_explains_itself(static):
    frame = sales(range(3))
    data = dataset(frame, time_varying_known_reals=[], static_categoricals=static)
    model, run = tft(data), trainer()
    run.fit(model, data.to_dataloader(True, 8), data.to_dataloader(False, 64))
    importance = model.interpret_output(predict(model, frame, mode="raw"), reduction="sum")
    assert (run.global_step, len(importance["decoder_variables"])) == (2, 0)
