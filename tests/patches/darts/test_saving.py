"""Patches: darts.ddp_save"""

import os
import threading
from pathlib import Path

import darts
import pytest
from darts.models import NaiveEnsembleModel, NLinearModel

import compatshim
from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves


@pytest.fixture(autouse=True)
def trusted(patched):
    compatshim.apply(enable="darts.trust_checkpoints")  # older darts can't load its own files on newer torch


@pytest.fixture
def model():
    return NLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(waves(1)[0])


def test_in_a_job_a_failed_save_keeps_the_earlier_files(model, monkeypatch):
    model.save("model.pt")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    model.unpicklable = threading.Lock()
    monkeypatch.setenv("WORLD_SIZE", "2")
    with pytest.raises(TypeError):
        model.save("model.pt")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_without_its_gpu_a_model_backtests_alone_and_in_an_ensemble():
    def trained():
        model = NLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(series)
        for settings in (model.trainer_params, model.model_params["pl_trainer_kwargs"]):
            settings.update(accelerator="gpu", devices=[63])
        return model

    (series,) = waves(1)
    trained().save("model.pt")
    assert len(NLinearModel.load("model.pt").historical_forecasts(series, start=28)) == 2
    if darts.__version__ >= "0.30":  # before that, an ensemble can't save torch models
        NaiveEnsembleModel([trained(), trained()], train_forecasting_models=False).save("ensemble.pkl")
        members = NaiveEnsembleModel.load("ensemble.pkl").model_params["forecasting_models"]
        assert [member.model_params["pl_trainer_kwargs"].get("devices", 1) for member in members] == [1, 1]


def test_a_missing_gpu_strikes_once_and_only_where_the_saved_settings_are_used(model):
    def count():
        return sum(each.count for each in compatshim.strikes() if each.id == "darts.load_on_cpu")

    model.trainer_params.update(accelerator="gpu", devices=[63])
    model.save("model.pt")
    before = count()
    NLinearModel(6, 2, pl_trainer_kwargs=dict(QUIET)).load_weights("model.pt")
    if darts.__version__ >= "0.33":
        NLinearModel.load("model.pt", pl_trainer_kwargs=dict(QUIET))
    assert count() == before
    NLinearModel.load("model.pt")
    assert count() == before + 1


def test_links_modes_default_names_and_rank_variables(model, monkeypatch):
    monkeypatch.setenv("RANK", "3")
    Path("real.pt").touch(0o600)
    os.symlink("real.pt", "link.pt")
    model.save("link.pt")
    assert os.path.islink("link.pt") and os.stat("real.pt").st_mode & 0o777 == 0o600
    assert NLinearModel.load("link.pt").predict(2) == model.predict(2)
    model.save()
    assert len(list(Path().glob("NLinearModel_*"))) == 2
    with pytest.raises(FileNotFoundError, match=r"absent/model\.pt"):
        model.save("absent/model.pt")
