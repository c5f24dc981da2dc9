"""Fixes that change a network: what each computes, and what becomes of models from before and after it.

Patches: gluonts.lag_tst_last_value gluonts.tide_decoder_layers gluonts.padding_half_observed
Patches: gluonts.iqn_unit_softmax gluonts.deep_npts_embeddings gluonts.tide_decoder_width
Needs: gluonts>=0.15
"""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from gluonts import torch as models
from gluonts.model import Predictor
from gluonts.torch.distributions import BetaOutput, GammaOutput, ImplicitQuantileNetworkOutput
from gluonts.torch.model.i_transformer import ITransformerEstimator
from gluonts.transform import ExpectedNumInstanceSampler
from support.serving import told_to_retrain, unpatched

from compatshim.kit.repro import QUIET

pytestmark = pytest.mark.usefixtures("patched")
DATA = [{"start": pd.Period("2021", "D"), "target": np.linspace(0.1, 0.9, n, dtype="float32")} for n in (3, 12)]
ATTENTION = {"d_model": 2, "nhead": 1, "dim_feedforward": 2, "num_encoder_layers": 1}
DEEP_AR = {"freq": "D", "hidden_size": 2, "num_layers": 1, "lags_seq": [1, 2], "num_parallel_samples": 2}
SETTINGS = {
    models.DeepAREstimator: DEEP_AR,
    models.DLinearEstimator: {"kernel_size": 3},
    models.LagTSTEstimator: {"freq": "D", "lags_seq": [1, 2], **ATTENTION},
    models.PatchTSTEstimator: {"patch_len": 2, "stride": 2, **ATTENTION},
    models.TiDEEstimator: {"freq": "D"},
    ITransformerEstimator: ATTENTION,
}
CASES = {
    "lag_tst_last_value": (models.LagTSTEstimator, {}),
    "tide_decoder_layers": (models.TiDEEstimator, {"num_layers_encoder": 3, "num_layers_decoder": 2}),
    "padding_half_observed": (models.DeepAREstimator, {"distr_output": GammaOutput()}),
    "iqn_unit_softmax": (models.DeepAREstimator, {"distr_output": ImplicitQuantileNetworkOutput("unit")}),
}


def estimator(kind, settings, epochs=1, **more):
    trainer = {**QUIET, "max_epochs": epochs}
    common = {"prediction_length": 2, "context_length": 6, "batch_size": 2, "num_batches_per_epoch": 1}
    return kind(**common, trainer_kwargs=trainer, **{**SETTINGS[kind], **settings, **more})


def predictor_of(maker, weights=None):
    network = maker.create_lightning_module()
    if weights is not None:
        network.load_state_dict(weights)
    return maker.create_predictor(maker.create_transformation(), network)


def forecast(predictor, data=DATA):
    torch.manual_seed(0)
    return [each.mean.tolist() for each in predictor.predict(data)]


def reloaded(predictor):
    predictor.serialize(Path())
    loaded = Predictor.deserialize(Path())
    assert loaded == predictor
    return loaded


@pytest.mark.parametrize("name", CASES)
def test_an_old_model_keeps_its_forecasts(name):
    with unpatched():
        old = predictor_of(estimator(*CASES[name]))
        expected, weights, pickled = forecast(old), old.network.state_dict(), pickle.dumps(old)
        old.serialize(Path())
    for load in (
        lambda: Predictor.deserialize(Path()),
        lambda: pickle.loads(pickled),
        lambda: predictor_of(estimator(*CASES[name]), weights),
        lambda: reloaded(predictor_of(estimator(*CASES[name]), dict(weights))),
    ):
        with told_to_retrain(f"gluonts.{name}"):
            assert forecast(load()) == expected
    with unpatched():  # the last of those saved it again
        assert forecast(Predictor.deserialize(Path())) == expected


@pytest.mark.parametrize("name", CASES)
def test_a_new_model_gives_the_same_forecasts_or_names_its_patch(name):
    torch.manual_seed(0), np.random.seed(0)
    with told_to_retrain():
        new = estimator(*CASES[name], lr=0.1).train(DATA[:1] if name == "padding_half_observed" else DATA)
        expected, weights = forecast(new), dict(new.network.state_dict())
        assert forecast(predictor_of(estimator(*CASES[name]), weights)) == forecast(reloaded(new)) == expected
    with unpatched():
        with pytest.raises(RuntimeError, match=f"needs compatshim.*gluonts.{name}"):
            predictor_of(estimator(*CASES[name]), weights)
        if name == "lag_tst_last_value":
            assert weights["model.patch_proj.weight"][:, 0].any()
            assert forecast(Predictor.deserialize(Path())) == expected
        else:
            with pytest.raises(RuntimeError, match=f"needs compatshim.*gluonts.{name}"):
                Predictor.deserialize(Path())


@pytest.mark.parametrize("name", ["lag_tst_last_value", "tide_decoder_layers"])
def test_training_resumes_in_the_old_shape(name, monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    with unpatched():
        old = estimator(*CASES[name]).train_model(DATA)
        old.trainer.save_checkpoint("old.ckpt", weights_only=False)
    resumed = estimator(*CASES[name], epochs=2).train_model(DATA, ckpt_path="old.ckpt")
    shapes = [[each.shape for each in done.trained_net.state_dict().values()] for done in (old, resumed)]
    assert resumed.trainer.global_step == 2 and shapes[0] == shapes[1]


def test_a_saved_lag_tst_can_take_old_weights_and_be_saved_again():
    with unpatched():
        old = predictor_of(estimator(*CASES["lag_tst_last_value"]))
    reloaded(new := predictor_of(estimator(*CASES["lag_tst_last_value"])))
    with told_to_retrain("gluonts.lag_tst_last_value"):
        new.network.load_state_dict(old.network.state_dict())
        assert forecast(reloaded(new)) == forecast(old)


@pytest.mark.parametrize(
    "change",
    [
        lambda network: setattr(network, "lags_seq", [lag - 1 for lag in network.lags_seq]),
        lambda network: setattr(network, "lags_seq", [0, 3]),
        lambda network: setattr(network, "patch_proj", torch.nn.Linear(4, 2)),
    ],
)
def test_a_script_that_changes_lag_tst_itself_keeps_its_forecasts(change):
    def changed():
        torch.manual_seed(0)
        maker = estimator(*CASES["lag_tst_last_value"])
        change((network := maker.create_lightning_module()).model)
        return forecast(maker.create_predictor(maker.create_transformation(), network)), list(network.state_dict())

    with unpatched():
        expected = changed()
    assert changed() == expected


@pytest.mark.parametrize(("encoder", "decoder"), [(1, 1), (1, 3), (2, 1)])
def test_tide_takes_two_widths_at_any_depth(encoder, decoder):
    def maker(depth):
        widths = {"encoder_hidden_dim": 5, "decoder_hidden_dim": 3}
        return estimator(models.TiDEEstimator, widths, num_layers_encoder=encoder, num_layers_decoder=depth)

    new, other = predictor_of(maker(decoder)), predictor_of(maker(encoder))
    blocks = new.network.model.dense_decoder.decoder
    assert [block.fc[0].weight.shape for block in blocks] == [(3, 5), *[(3, 3)] * (decoder - 1)]
    assert forecast(reloaded(new)) == forecast(new)
    with unpatched(), pytest.raises(RuntimeError, match=r"needs compatshim.*gluonts\.tide_decoder_width"):
        Predictor.deserialize(Path())
    if encoder != decoder:  # as weights from a run without gluonts.tide_decoder_layers
        with told_to_retrain("gluonts.tide_decoder_layers"):
            assert forecast(predictor_of(maker(decoder), other.network.state_dict())) == forecast(other)


def test_a_model_needs_its_patch_only_once_it_has_learnt_from_padding():
    sampler = ExpectedNumInstanceSampler(num_instances=1, min_past=6, min_future=2)
    with told_to_retrain():
        new = estimator(*CASES["padding_half_observed"], train_sampler=sampler).train(DATA)
        assert forecast(new) == forecast(reloaded(new))  # forecasting a short series teaches it nothing
    pickled, expected = pickle.dumps(new), forecast(new, DATA[1:])
    with unpatched():
        for loaded in (Predictor.deserialize(Path()), pickle.loads(pickled)):
            assert forecast(loaded, DATA[1:]) == expected
    estimator(*CASES["padding_half_observed"]).train_from(new, DATA[:1]).serialize(Path())
    with unpatched(), pytest.raises(RuntimeError, match=r"needs compatshim.*gluonts\.padding_half_observed"):
        Predictor.deserialize(Path())


@pytest.mark.parametrize("kind", SETTINGS)
def test_padding_is_unobserved_for_every_network(kind):
    maker = estimator(kind, {"distr_output": GammaOutput()})
    predictor, scales = predictor_of(maker), []
    scaler = predictor.network.model.scaler
    predictor.network.model.scaler = lambda *inputs: scales.append((found := scaler(*inputs))[2]) or found
    target = np.float32([[20, 40], [0.5, 1.5]])
    entries = [target] if kind is ITransformerEstimator else target
    list(predictor.predict([{"start": pd.Period("2021", "D"), "target": each} for each in entries]))
    assert scales[0].flatten().tolist() == [30, 1]


def test_deep_ar_learns_nothing_from_padding_and_needs_no_patch_without_scaling():
    maker = estimator(models.DeepAREstimator, {"distr_output": BetaOutput(), "scaling": False})
    network = maker.create_lightning_module().eval()
    inputs = {**network.inputs.zeros(), "future_target": torch.full((1, 2), 0.3)}
    inputs.update(future_observed_values=torch.ones(1, 2), past_target=torch.tensor([[0.5] * 5 + [0.2, 0.5]]))

    def loss(*observed):
        return network.model.loss(**{**inputs, "past_observed_values": torch.tensor([observed])}).item()

    assert loss(*[0.5] * 5, 1, 1) == loss(*[0.0] * 5, 1, 1) != loss(*[0.5] * 5, 1, 0.5) != loss(*[0.5] * 5, 1, 0)
    weights = network.state_dict()
    with unpatched():
        predictor_of(maker, weights)


def test_a_unit_quantile_does_not_depend_on_other_steps():
    layer, inputs = ImplicitQuantileNetworkOutput("unit").get_args_proj(3), torch.randn(1, 4, 3)
    quantiles = []
    for factor in (1, 9):
        torch.manual_seed(0)
        quantiles.append(layer(inputs * torch.tensor([1, factor, factor, factor])[:, None])[0][0, 0])
    assert quantiles[0] == quantiles[1]


@pytest.mark.parametrize("categories", [{}, {"use_feat_static_cat": True, "cardinality": [2]}])
def test_deep_npts_keeps_its_embeddings(categories):
    data = [{**DATA[1], "feat_static_cat": [number]} for number in range(2)]

    def trained():
        torch.manual_seed(0), np.random.seed(0)
        small = {"epochs": 1, "lr": 0.1, "batch_size": 2, "num_batches_per_epoch": 2}
        return models.DeepNPTSEstimator("D", 2, 4, **small, **categories).train(data)

    def table(predictor):
        return predictor.network.net.embedder.embedders[0].weight

    with unpatched():
        (old := trained()).serialize(Path())
        torch.manual_seed(0)
        drawn = table(Predictor.deserialize(Path()))
    with told_to_retrain("gluonts.deep_npts_embeddings"):
        torch.manual_seed(0)
        assert table(Predictor.deserialize(Path())).equal(drawn)

    def chances(predictor):
        network = predictor.network.net
        past = torch.arange(4.0)[None]
        return network(torch.zeros(1, 1), torch.ones(1, 1), past, torch.ones(1, 4), torch.ones(1, 4, 4)).probs

    with told_to_retrain():
        new = trained()
        assert table(new).equal(table(old)) != bool(categories)
        weights = {name: value.clone() for name, value in new.network.state_dict().items()}
        for each in (old, new):
            torch.testing.assert_close(chances(reloaded(reloaded(each))), chances(each))
        torch.testing.assert_close(dict(new.network.state_dict()), weights, rtol=0, atol=0)
    pickled, expected = pickle.dumps(new), forecast(new, data)
    with unpatched():
        assert forecast(pickle.loads(pickled), data) == expected
        if categories:
            with pytest.raises(RuntimeError, match=r"needs compatshim.*gluonts\.deep_npts_embeddings"):
                Predictor.deserialize(Path())
        else:
            torch.testing.assert_close(chances(Predictor.deserialize(Path())), chances(new))
    new.network.net.embedder.embedders = old.network.net.embedder.embedders  # a plain list that a script has kept
    assert table(new) is table(old)
