"""Patches: darts.ensemble_saves_networks
Needs: darts>=0.27,<0.31
"""

import os
from pathlib import Path

import pytest
import torch
from darts.models import NaiveEnsembleModel, NLinearModel

import compatshim
from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves


def test_a_loaded_ensemble_is_fitted_again_from_new_weights(patched, monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    (series,) = waves(1)
    ensemble = NaiveEnsembleModel([NLinearModel(4, 1, n_epochs=1, pl_trainer_kwargs=dict(QUIET))])
    ensemble.fit(series).save("ensemble.pkl")
    assert NaiveEnsembleModel.load("ensemble.pkl").predict(1) == ensemble.predict(1)
    assert not NaiveEnsembleModel.load("ensemble.pkl").forecasting_models[0].model_created


def fitted(nested=False):
    ensemble = NaiveEnsembleModel([NLinearModel(4, 1, n_epochs=1, pl_trainer_kwargs=dict(QUIET))])
    return (NaiveEnsembleModel([ensemble]) if nested else ensemble).fit(waves(1)[0])


@pytest.mark.parametrize("nested", [False, True])
def test_the_weights_survive_an_open_file_and_a_second_save(patched, nested):
    ensemble = fitted(nested)
    with open("first.pkl", "wb") as file:
        ensemble.save(file)
    NaiveEnsembleModel.load("first.pkl").save("second.pkl")
    assert NaiveEnsembleModel.load("second.pkl").predict(2) == ensemble.predict(2)
    assert b"compatshim" not in Path("second.pkl").read_bytes()


def test_darts_alone_drops_them_and_then_a_forecast_says_so(patched):
    fitted().save("ensemble.pkl")
    with compatshim.applied(only=[]):
        NaiveEnsembleModel.load("ensemble.pkl").save("without.pkl")
    with pytest.raises(ValueError, match=r"has no weights.*darts\.ensemble_saves_networks$"):
        NaiveEnsembleModel.load("without.pkl").predict(2)


def test_the_file_beside_it_is_not_needed(patched):
    ensemble = fitted()
    os.mkdir("ensemble.pkl.NLinearModel_0.pt")
    with pytest.warns(compatshim.CompatshimWarning, match="only darts 0.31"):
        ensemble.save("ensemble.pkl")
    assert NaiveEnsembleModel.load("ensemble.pkl").predict(2) == ensemble.predict(2)


def test_a_network_that_pickle_refuses_is_saved_beside_it_or_is_an_error(patched):
    ensemble = fitted()
    ensemble.forecasting_models[0].model.extra = torch.nn.Identity()
    ensemble.forecasting_models[0].model.extra.register_forward_hook(lambda *args: None)
    ensemble.save("ensemble.pkl")
    assert NaiveEnsembleModel.load("ensemble.pkl").predict(2) == ensemble.predict(2)
    with open("open.pkl", "wb") as file, pytest.raises(ValueError, match="can't be saved"):
        ensemble.save(file)
