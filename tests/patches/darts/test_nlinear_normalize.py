"""Patches: darts.nlinear_normalize
Needs: darts>=0.27 darts<0.34
"""

import warnings

import numpy as np
import pytest
from darts.models import NLinearModel

import compatshim
from compatshim.kit.marks import KEY
from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

ID = "darts.nlinear_normalize"
WAVE, COVARIATE = waves(2)


@pytest.fixture(autouse=True)
def _own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")


def on():
    return compatshim.applied(enable=ID, strict=True)


def off():
    return compatshim.applied(strict=True)


def build(**options):
    options = {"normalize": True, "model_name": "saved", "work_dir": ".", **options}
    return NLinearModel(6, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET), **options)


def train_and_save():
    model = build(save_checkpoints=True).fit(WAVE)
    model.save("model.pt")
    return model.predict(2, WAVE)


def by_weights(load):
    model = build()
    load(model)
    return model


LOADS = {
    "load": lambda: NLinearModel.load("model.pt"),
    "checkpoint": lambda: NLinearModel.load_from_checkpoint("saved", ".", best=False),
    "weights": lambda: by_weights(lambda model: model.load_weights("model.pt")),
    "checkpoint's weights": lambda: by_weights(
        lambda model: model.load_weights_from_checkpoint("saved", ".", best=False)
    ),
}


@pytest.mark.parametrize("instance_norm", [False, True])
def test_the_forecast_follows_the_level_beyond_one_chunk(instance_norm):
    with on():
        model = build(use_reversible_instance_norm=instance_norm).fit(WAVE[:20], past_covariates=COVARIATE)
        low, high = model.predict(4, [WAVE[:20], WAVE[:20] + 100], [COVARIATE] * 2, show_warnings=False)
        assert np.allclose(high.values() - low.values(), 100, atol=0.01)
        for weights in model.model.layer.parameters():
            weights.data.zero_()
        assert np.allclose(model.predict(2).values(), WAVE.values()[19], atol=1e-4)


def test_it_warns_while_off():
    with off(), pytest.warns(compatshim.CompatshimWarning, match=ID):
        model = build().fit(WAVE)
    assert not hasattr(model.model, KEY)


def test_a_loaded_model_strikes_while_off():
    expected = train_and_save()
    with off():
        before = compatshim.strikes()
        assert LOADS["load"]().predict(2, WAVE) == expected
        assert ID in [strike.id for strike in compatshim.strikes() if strike not in before]


@pytest.mark.parametrize("options", [{"normalize": False}, {"shared_weights": True}])
def test_models_without_the_bug_are_left_alone(options):
    forecasts = []
    for patches in (off, on):
        with patches(), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            forecasts.append(build(**options).fit(WAVE).predict(2))
        assert not [each.message for each in caught if issubclass(each.category, compatshim.CompatshimWarning)]
    assert forecasts[0] == forecasts[1]


def test_what_was_saved_unpatched_keeps_its_forecasts():
    expected = train_and_save()
    for way, load in LOADS.items():
        with on(), pytest.warns(compatshim.CompatshimWarning, match="Retrain"):
            assert load().predict(2, WAVE) == expected, way


def test_what_was_saved_patched_keeps_the_fix_or_warns():
    with on():
        expected = train_and_save()
    for way, load in LOADS.items():
        with on():
            assert load().predict(2, WAVE) == expected, way
        with off(), pytest.warns(compatshim.CompatshimWarning, match="which is off here"):
            load()
        assert len(load().predict(2, WAVE)) == 2, way  # with no patch at all
