"""Patches: darts.ensemble_saves_networks
Needs: darts>=0.27,<0.31
"""

from darts.models import NaiveEnsembleModel, NLinearModel

from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves


def test_a_loaded_ensemble_is_fitted_again_from_new_weights(patched, monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    (series,) = waves(1)
    ensemble = NaiveEnsembleModel([NLinearModel(4, 1, n_epochs=1, pl_trainer_kwargs=dict(QUIET))])
    ensemble.fit(series).save("ensemble.pkl")
    assert NaiveEnsembleModel.load("ensemble.pkl").predict(1) == ensemble.predict(1)
    assert not NaiveEnsembleModel.load("ensemble.pkl").forecasting_models[0].model_created
