"""Patches: pytorch_forecasting.attention_mean_drops_heads pytorch_forecasting.dependency_first_window
Patches: pytorch_forecasting.iqn_identical_samples pytorch_forecasting.output_dir_by_epoch
Patches: pytorch_forecasting.nhits_only_statics pytorch_forecasting.gradient_flow_logger
Patches: pytorch_forecasting.empty_encoder pytorch_forecasting.partial_embedding_sizes
Needs: pytorch-forecasting>=1.2
"""

import os

import pytest
import torch
from lightning.pytorch.loggers import CSVLogger
from pytorch_forecasting.metrics import ImplicitQuantileNetworkDistributionLoss
from pytorch_forecasting.models.nn.rnn import GRU, LSTM
from support.forecasting import EMBEDDING_MODELS, QUIET, build, dataset, predict, shop, tft, trainer

pytestmark = pytest.mark.usefixtures("patched")
FRAME = shop(range(2), 13)


def batch(data):
    return next(iter(data.to_dataloader(False, 99)))[0]


@pytest.mark.parametrize("as_lists", [False, True])
@pytest.mark.parametrize("reduction", ["none", "sum", "mean"])
def test_attention_is_the_mean_of_all_heads(reduction, as_lists):
    data = dataset(FRAME, min_encoder_length=6)
    model = tft(data).eval()
    for layer in model.multihead_attn.q_layers:
        layer.weight.data *= 300
    out = dict(model(batch(data)).items())
    heads = [torch.cat([each[2, :, :n], future[2, :, :2]], -1) for each, future, n in zip(*map(out.get, _ATTENTION))]
    assert min(each.min() for each in heads) < 1e-5
    rows = torch.stack(
        [torch.nn.functional.pad(each.mean(0), (10 - each.shape[1], 0), value=torch.nan) for each in heads]
    )
    expected = {
        "none": (rows / rows.nansum(1, keepdim=True)).nan_to_num(),
        "sum": rows.nansum(0),
        "mean": rows.nanmean(0),
    }
    out.update({name: list(out[name]) for name in _ATTENTION[:2] if as_lists})
    torch.testing.assert_close(model.interpret_output(out, reduction, 2)["attention"], expected[reduction])


_ATTENTION = ["encoder_attention", "decoder_attention", "encoder_lengths"]


def test_each_sample_is_normalised_by_its_own_first_forecast():
    data = dataset(FRAME)
    table = tft(data).predict_dependency(data, "price", [0.0, 3.0], trainer_kwargs=dict(QUIET))
    first = table.groupby(["store", "t"])["prediction"].transform("first")
    assert table["normalized_prediction"].equals(table["prediction"] / first)


def test_the_paths_first_step_has_the_quantiles_of_the_loss():
    data = dataset(FRAME, predict_mode=True)
    model = build("DeepAR", data, loss=ImplicitQuantileNetworkDistributionLoss()).eval()
    with torch.no_grad():
        paths = model(batch(data), n_samples=2000)["prediction"][:, 0]
        grid = model.loss.to_quantiles(model(batch(data))["prediction"], torch.linspace(0.001, 0.999, 2000))[:, 0]
    assert (paths.std(1) / grid.std(1)).allclose(torch.ones(2), atol=0.1)
    assert ((paths.mean(1) - grid.mean(1)).abs() < 0.1 * grid.std(1)).all()


@pytest.mark.parametrize(("interval", "files"), [("epoch", 1), ("batch_and_epoch", 3)])
def test_the_epochs_file_holds_what_predict_returns(interval, files):
    model, options = tft(data := dataset(FRAME)), {"return_index": True, "return_y": True, "batch_size": 3}
    assert predict(model, data, output_dir=".", write_interval=interval, **options) is None
    found, expected = torch.load("predictions.pt", weights_only=False), predict(model, data, **options)
    assert (
        found.output.equal(expected.output) and found.index.equals(expected.index) and found.y[0].equal(expected.y[0])
    )
    assert len([name for name in os.listdir() if name.endswith(".pt")]) == files


def test_nhits_with_only_statics_equals_one_whose_covariate_has_no_weight():
    with_price, without = (
        dataset(FRAME, time_varying_known_reals=each, add_target_scales=True) for each in (["price"], [])
    )
    full, model = (build("NHiTS", data, pooling_sizes=[1] * 3).eval() for data in (with_price, without))
    weights, x = full.state_dict(), batch(with_price)
    for name, own in model.state_dict().items():
        if own.shape != weights[name].shape:
            weights[name] = torch.cat([weights[name][:, :8], weights[name][:, 20:]], 1)
    model.load_state_dict(weights)
    for key in ("encoder_cont", "decoder_cont"):
        x[key][..., with_price.reals.index("price")] = 0
    torch.testing.assert_close(model(batch(without))["prediction"], full(x)["prediction"])


@pytest.mark.parametrize("kind", [LSTM, GRU])
@pytest.mark.parametrize("lengths", [[2, 0, 0], [0, 0, 0]])
def test_a_layer_that_reads_nothing_keeps_its_state(kind, lengths):
    initial = torch.randn(2, 2, 3, 4)
    layer = kind(1, 4, num_layers=2, batch_first=True)
    _, state = layer(torch.ones(3, 2, 1), tuple(initial) if kind is LSTM else initial[0], torch.tensor(lengths))
    found = torch.stack(state) if kind is LSTM else state[None]
    assert found[:, :, 1:].equal(initial[: len(found), :, 1:])


@pytest.mark.parametrize("name", EMBEDDING_MODELS)
def test_the_other_categoricals_and_their_lags_get_default_sizes(name):
    data = dataset(FRAME, time_varying_known_categoricals=["promo"], lags={"promo": [1]})
    sizes = build(name, data, embedding_sizes={"store": (2, 3)}).hparams.embedding_sizes
    assert sizes == {**build(name, data).hparams.embedding_sizes, "store": (2, 3)}


def test_a_logger_that_takes_only_figures_gets_the_gradients_plot():
    data, logger, tags = dataset(FRAME), CSVLogger("."), []
    logger.experiment.add_figure = lambda tag, *_, **__: tags.append(tag)
    model = build("DecoderMLP", data, log_interval=1, log_gradient_flow=True)
    trainer(max_steps=1, logger=logger).fit(model, data.to_dataloader(False))
    assert tags == ["Gradient flow"]
