"""Patches: darts.nlinear_normalize
Needs: darts>=0.27 darts<0.34
"""

import copy
import pickle

import numpy as np
import pytest
import torch
from darts.models import NLinearModel
from darts.models.forecasting.nlinear import _NLinearModule
from support.serving import WITHOUT_THE_PATCH, assert_refused, served, told_to_retrain, unpatched

import compatshim
from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

ID = "darts.nlinear_normalize"
WAVE, COVARIATE = waves(2)
pytestmark = pytest.mark.usefixtures("patched")


@pytest.fixture(autouse=True)
def _own_files(monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")


def build(**options):
    options = {"normalize": True, "model_name": "saved", "work_dir": ".", **options}
    return NLinearModel(6, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET), **options)


def forecast(model):
    return model.predict(3, WAVE + 50).values()


def train_and_save(**options):
    model = build(save_checkpoints=True, **options).fit(WAVE)
    model.save("model.pt")
    torch.save(model.model, "network.pt")
    torch.save(model.model.state_dict(), "weights.pt")
    return forecast(model)


def with_network(network):
    model = build().fit(WAVE[:8])
    model.model, model.trainer = network, None
    return model


def with_state(weights):
    model = build().fit(WAVE[:8])
    model.model.load_state_dict(weights)
    return model


def by_weights(load):
    model = build()
    load(model)
    return model


WHOLE = {
    "load": lambda: NLinearModel.load("model.pt"),
    "checkpoint": lambda: NLinearModel.load_from_checkpoint("saved", ".", best=False),
    "pickle": lambda: with_network(torch.load("network.pt")),
}
INTO_A_NEW_MODEL = {
    "weights": lambda: by_weights(lambda model: model.load_weights("model.pt")),
    "unchecked": lambda: by_weights(lambda new: new.load_weights("model.pt", load_encoders=False, skip_checks=True)),
    "checkpoint's": lambda: by_weights(lambda model: model.load_weights_from_checkpoint("saved", ".", best=False)),
    "state_dict": lambda: with_state(torch.load("weights.pt")),
    "checkpoint's state_dict": lambda: with_state(torch.load("model.pt.ckpt")["state_dict"]),
}
LOADS = {**WHOLE, **INTO_A_NEW_MODEL}


@pytest.mark.parametrize("instance_norm", [False, True])
def test_the_forecast_follows_the_level_beyond_one_chunk(instance_norm):
    model = build(use_reversible_instance_norm=instance_norm).fit(WAVE[:20], past_covariates=COVARIATE)
    low, high = model.predict(4, [WAVE[:20], WAVE[:20] + 100], [COVARIATE] * 2, show_warnings=False)
    assert np.allclose(high.values() - low.values(), 100, atol=0.01)
    for weights in model.model.layer.parameters():
        weights.data.zero_()
    assert np.allclose(model.predict(2).values(), WAVE.values()[19], atol=1e-4)


@pytest.mark.parametrize("options", [{"normalize": False}, {"shared_weights": True}])
def test_models_without_the_bug_are_left_alone_and_load_anywhere(options):
    with unpatched():
        expected = forecast(build(**options).fit(WAVE))
    with told_to_retrain():
        assert np.array_equal(train_and_save(**options), expected)
    assert np.array_equal(served(lambda: forecast(WHOLE["load"]()), "absent", ID), expected)


def test_what_was_saved_unpatched_keeps_its_forecasts():
    with compatshim.applied(disable=ID):
        expected = train_and_save()
    for way, load in LOADS.items():
        with told_to_retrain(ID):
            assert np.array_equal(forecast(load()), expected), way


def test_bare_tensors_are_old_weights_unless_they_hold_the_key():
    def loaded():
        model = build()
        model.load_weights("model.pt")
        model.model.load_state_dict(dict(torch.load("weights.pt")))
        return forecast(model)

    expected = train_and_save()
    assert np.array_equal(loaded(), expected)
    with compatshim.applied(disable=ID):
        expected = train_and_save(force_reset=True)
    assert np.array_equal(loaded(), expected)


def test_what_was_saved_patched_gives_the_same_or_is_refused():
    expected = train_and_save()
    for way, load in LOADS.items():
        assert np.array_equal(forecast(load()), expected), way
    for load in WHOLE.values():
        np.testing.assert_allclose(served(lambda load=load: forecast(load()), "absent", ID), expected, rtol=1e-5)
    for how in WITHOUT_THE_PATCH[1:]:
        np.testing.assert_allclose(served(lambda: forecast(WHOLE["load"]()), how, ID), expected, rtol=1e-5)
    for load in INTO_A_NEW_MODEL.values():
        assert_refused(load, ID, ["idle"])


def test_folding_holds_for_several_targets_with_covariates_and_instance_norm():
    targets, covariates = WAVE.stack(3 * COVARIATE)[:20], {"past_covariates": COVARIATE, "future_covariates": WAVE}
    model = build(use_reversible_instance_norm=True, const_init=False).fit(targets, **covariates)
    model.save("model.pt")
    found = served(lambda: WHOLE["load"]().predict(4, show_warnings=False).values(), "absent", ID)
    np.testing.assert_allclose(found, model.predict(4, show_warnings=False).values(), rtol=1e-4, atol=1e-4)


def test_weights_that_were_trained_on_without_compatshim_come_back_as_they_are():
    def train_on():
        model = WHOLE["load"]()
        model.fit(WAVE, epochs=3).save("further.pt")
        return forecast(model)

    build().fit(WAVE).save("model.pt")
    expected = served(train_on, "absent", ID)
    assert np.array_equal(forecast(NLinearModel.load("further.pt")), expected)
    assert np.array_equal(forecast(by_weights(lambda model: model.load_weights("further.pt"))), expected)


def test_a_copy_and_a_model_that_outlives_the_patch_keep_the_forecast():
    model = build().fit(WAVE)
    expected = forecast(model)
    assert np.array_equal(forecast(with_network(copy.deepcopy(model.model))), expected)
    assert np.array_equal(forecast(model), expected)
    compatshim.revert(ID)
    np.testing.assert_allclose(forecast(model), expected, rtol=1e-5)
    compatshim.apply()
    assert np.array_equal(forecast(with_state(model.model.state_dict())), expected)


class PassesOn(_NLinearModule):
    def forward(self, x_in):
        return super().forward(x_in)


class WorksAround(_NLinearModule):
    def forward(self, x_in):
        last = x_in[0][:, -1:, :, None].clone()
        return super().forward(x_in) + last


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("network_class", [PassesOn, WorksAround])
def test_a_subclass_gets_the_last_value_once(network_class, dtype):
    class Model(NLinearModel):
        def _create_model(self, train_sample):
            network = super()._create_model(train_sample)
            network.__class__ = network_class
            return network.to(getattr(torch, dtype))

    wave = WAVE.astype(dtype)
    model = Model(6, 2, normalize=True, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(wave)
    with told_to_retrain():
        assert np.allclose(model.predict(3, wave + 50).values() - model.predict(3, wave).values(), 50, atol=0.01)
    saved = pickle.dumps(model.model)
    if network_class is PassesOn:
        assert_refused(lambda: pickle.loads(saved), ID, ["absent", "idle"])
    else:
        assert b"compatshim" not in saved
