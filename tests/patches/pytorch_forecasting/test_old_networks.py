"""Fixes that change a network or its loss: old weights keep their forecast, and new ones keep theirs or are refused.

Patches: pytorch_forecasting.empty_encoder pytorch_forecasting.layer_arguments_ignored
Patches: pytorch_forecasting.loss_shared_by_targets pytorch_forecasting.multi_loss_network_untrained
Patches: pytorch_forecasting.nhits_batch_normalization pytorch_forecasting.partial_embedding_sizes
Patches: pytorch_forecasting.xlstm_not_unscaled
Needs: pytorch-forecasting!=1.6.0

On its stack, that release loads no checkpoint without `load_on_older_lightning`.
"""

import copy
from typing import Any, NamedTuple

import pytest
import pytorch_forecasting as pf
import torch
from packaging.version import Version
from pytorch_forecasting.data import GroupNormalizer
from pytorch_forecasting.metrics import ImplicitQuantileNetworkDistributionLoss
from support.forecasting import build, dataset, predict, shop, trainer
from support.serving import assert_refused, served, told_to_retrain, unpatched

pytestmark = pytest.mark.usefixtures("patched")
FRAME = shop(range(2), 13)
PLAIN = {"time_varying_known_reals": [], "static_categoricals": []}
TWO = {"target": ["y", "z"], "time_varying_unknown_reals": ["y", "z"]}


class Case(NamedTuple):
    patches: str
    data: Any
    model: Any
    is_needed: bool
    since: str = "1.0"

    @property
    def ids(self):
        return [f"pytorch_forecasting.{name}" for name in self.patches.split()]

    def built(self):
        data = dataset(FRAME, **self.data())
        torch.manual_seed(0)
        return data, self.model(data)


def nhits(**options):
    return lambda data: build("NHiTS", data, dropout=0.1, **options)


CASES = {
    "empty": Case(
        "empty_encoder", lambda: {"min_encoder_length": 0}, lambda data: build("TemporalFusionTransformer", data), True
    ),
    "one_layer": Case("layer_arguments_ignored", dict, nhits(n_layers=1), True, "1.4"),
    "deep_and_normalized": Case(
        "layer_arguments_ignored nhits_batch_normalization",
        dict,
        nhits(n_layers=[3, 2, 4], n_blocks=[2, 1, 1], batch_normalization=True, activation="PReLU"),
        True,
        "1.4",
    ),
    "sharing": Case(
        "layer_arguments_ignored",
        PLAIN.copy,
        lambda data: pf.NBeats.from_dataset(data, widths=[4, 4], sharing=[True], optimizer="adam"),
        False,
    ),
    "embeddings": Case(
        "partial_embedding_sizes",
        lambda: {"time_varying_known_categoricals": ["promo"]},
        lambda data: build("RecurrentNetwork", data, embedding_sizes={"promo": (4, 3)}),
        False,
    ),
    "shared_loss": Case(
        "loss_shared_by_targets",
        lambda: {**TWO, "target_normalizer": [GroupNormalizer(transformation=each) for each in ("log", "relu")]},
        lambda data: build("DeepAR", data),
        True,
    ),
    "loss_network": Case(
        "multi_loss_network_untrained",
        TWO.copy,
        lambda data: build("DecoderMLP", data, loss=ImplicitQuantileNetworkDistributionLoss(hidden_size=2)),
        False,
    ),
    "xlstm": Case(
        "xlstm_not_unscaled",
        PLAIN.copy,
        lambda data: build("xLSTMTime", data, input_size=1, output_size=4, decomposition_kernel=3, loss=pf.MAE()),
        True,
        "1.5",
    ),
}
every_case = pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=name) for name, case in CASES.items() if Version(pf.__version__) >= Version(case.since)],
)


@pytest.fixture(autouse=True)
def _own_files(monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")


def saved(model):
    (saver := trainer()).strategy.connect(model)
    saver.save_checkpoint("model.ckpt")
    return lambda: type(model).load_from_checkpoint("model.ckpt")


def forecast(model, data):
    return predict(model, data, **{"n_samples": 2} if isinstance(model, pf.DeepAR) else {})


@every_case
def test_old_weights_keep_their_forecast(case):
    with unpatched():
        data, old = case.built()
        load, expected = saved(old), forecast(old, data)
    data, new = case.built()
    with told_to_retrain(*case.ids):
        new.load_state_dict(old.state_dict())
        torch.testing.assert_close(forecast(new, data), expected, equal_nan=True)
        torch.testing.assert_close(forecast(load(), data), expected, equal_nan=True)
    assert list(new.state_dict()) == list(old.state_dict()) and new.size() == old.size()


@every_case
def test_new_weights_keep_their_forecast_or_are_refused(case):
    with told_to_retrain():
        data, model = case.built()
        trainer(max_steps=1).fit(model, data.to_dataloader(False, 64))
        load, expected = saved(model), forecast(model, data)
        (again := case.built()[1]).load_state_dict(dict(model.state_dict()))
        for each in (load(), again):
            torch.testing.assert_close(forecast(each, data), expected, equal_nan=True)
            assert each.size() == model.size()
    if case.is_needed:
        assert_refused(load, case.ids[0], ["absent"])
    else:
        torch.testing.assert_close(served(lambda: forecast(load(), data), "absent", case.ids[0]), expected)


def test_a_copy_from_before_training_keeps_the_forecast_for_empty_encoders():
    """As a callback that averages weights makes it, and saves it without torch's metadata."""
    data, model = CASES["empty"].built()
    average = copy.deepcopy(model)
    trainer(max_steps=1).fit(model, data.to_dataloader(False, 64))
    assert list(average.state_dict()) == list(model.state_dict())
    (loaded := CASES["empty"].built()[1]).load_state_dict(dict(average.state_dict()))
    torch.testing.assert_close(forecast(loaded, data), forecast(average, data), equal_nan=True)


def test_a_dataset_that_only_allows_empty_encoders_needs_nothing():
    data = dataset(FRAME, min_encoder_length=0, predict_mode=True)
    assert not any("compatshim" in name for name in build("TemporalFusionTransformer", data).state_dict())


@pytest.mark.parametrize("layers", [1, 3])
def test_nhits_has_the_layers_that_it_was_asked_for(layers):
    model = build("NHiTS", dataset(FRAME), n_layers=layers, batch_normalization=True)
    kinds = [type(each).__name__ for each in model.model.blocks[0].layers.modules()]
    assert (kinds.count("Linear"), kinds.count("BatchNorm1d")) == (layers + 1, layers)


def test_the_networks_of_losses_that_were_copied_apart_are_trained():
    data = dataset(FRAME, **CASES["shared_loss"].data())
    model = build("DecoderMLP", data, loss=ImplicitQuantileNetworkDistributionLoss(hidden_size=2))
    weights = [loss.quantile_network.output_layer[0].weight for loss in model.loss]
    before = [each.clone() for each in weights]
    trainer(max_steps=1).fit(model, data.to_dataloader(False, 64))
    assert weights[0] is not weights[1] and not any(map(torch.equal, weights, before))
