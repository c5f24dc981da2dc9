"""Patches: darts.dropout_in_training
Needs: darts>=0.27 darts<0.29
"""

import contextlib

import pytest
import torch
from darts.models import TCNModel

import compatshim
from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves


@pytest.mark.parametrize("saved_patched", [False, True])
def test_a_loaded_model_forecasts_without_dropout(saved_patched, tmp_path, monkeypatch):
    def patches(on):
        return compatshim.applied() if on else contextlib.nullcontext()

    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    (series,) = waves(1)
    path, batch = str(tmp_path / "model.pt"), (torch.ones(1, 6, 1), None)
    with patches(saved_patched):
        model = TCNModel(6, 2, dropout=0.5, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(series)
        model.save(path)
        forecast, output = model.predict(2), model.model(batch)
    with patches(not saved_patched):
        loaded = TCNModel.load(path)
        assert loaded.model(batch).equal(output)
        assert loaded.predict(2) == forecast
