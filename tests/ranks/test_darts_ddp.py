import os

import darts.models
import numpy as np
import pytest
import pytorch_lightning
import torch
from darts.utils.likelihood_models import GaussianLikelihood
from support.ranks import DDP, RANK, WORLD

import compatshim
from compatshim import CompatshimWarning
from compatshim.patches._ranks import all_equal, gather
from compatshim.patches._repro import QUIET
from compatshim.patches.darts._toy import waves

SERIES = waves(7)
MODELS = {
    "NLinearModel": {},
    "DLinearModel": {"kernel_size": 3},
    "BlockRNNModel": {"hidden_dim": 4},
    "RNNModel": {"hidden_dim": 4, "training_length": 8},
    "TCNModel": {},
    "NBEATSModel": {"num_stacks": 1, "layer_widths": 4},
    "NHiTSModel": {"num_stacks": 2, "layer_widths": 4},
    "TransformerModel": {"d_model": 8, "nhead": 2, "dim_feedforward": 8},
    "TFTModel": {
        "hidden_size": 4,
        "add_relative_index": True,
        "likelihood": None,
        "loss_fn": torch.nn.MSELoss(),
    },
    "TiDEModel": {"hidden_size": 4},
    "TSMixerModel": {"hidden_size": 4},
    "GlobalNaiveDrift": None,
}


def new(name="NLinearModel", trainer=DDP, **options):
    settings = {} if MODELS[name] is None else {"n_epochs": 1, "random_state": 0, **MODELS[name]}
    lengths = {"input_chunk_length": 6, "output_chunk_length": 2}
    return getattr(darts.models, name)(
        batch_size=2,
        pl_trainer_kwargs={**QUIET, "limit_train_batches": 2, **trainer},
        **lengths,
        **{**settings, **options},
    )


def save(model, path):
    model.save(path)
    if pytorch_lightning.__version__.startswith("2.0."):  # later releases wait for all ranks themselves
        gather(None)


def on_all_and_one(model, call):
    model.trainer_params.update(DDP)
    found = call()
    model.trainer_params.update(devices=1, strategy="auto")
    return found, call()


@pytest.mark.parametrize("name", [name for name in MODELS if hasattr(darts.models, name)])
def test_every_model_predicts_as_on_one_device(name):
    model = new(name, trainer={}).fit(SERIES)
    found, expected = on_all_and_one(model, lambda: model.predict(3, series=SERIES))
    assert len(found) == 7
    assert found == expected


@pytest.mark.parametrize(
    "call",
    [
        lambda model: model.predict(2, series=SERIES[0]),
        lambda model: model.predict(2, series=SERIES[:2]),
        lambda model: model.historical_forecasts(
            SERIES[:2], forecast_horizon=2, start=0.8, retrain=False, last_points_only=False
        ),
        lambda model: float(model.backtest(SERIES[1], forecast_horizon=2, start=0.8, retrain=False)),
    ],
)
def test_every_method_and_count(call):
    model = new().fit(SERIES)
    found, expected = on_all_and_one(model, lambda: call(model))
    assert found == expected


def test_samples_match_in_count_order_and_shape():
    model = new("BlockRNNModel", likelihood=GaussianLikelihood()).fit(SERIES)
    series = [item.shift(index) for index, item in enumerate(SERIES)]
    found, expected = on_all_and_one(model, lambda: model.predict(2, series=series, num_samples=5))
    assert [(item.start_time(), item.all_values().shape) for item in found] == [
        (item.start_time(), item.all_values().shape) for item in expected
    ]


def test_each_rank_keeps_the_results_of_its_own_input():
    model = new().fit(SERIES)
    own = [SERIES[0], SERIES[0], SERIES[RANK + 1], SERIES[0]]  # alike but for the middle
    with pytest.warns(CompatshimWarning, match="different inputs"):
        found, expected = on_all_and_one(model, lambda: model.predict(2, series=own))
    np.testing.assert_allclose(
        [item.values() for item in found], [item.values() for item in expected[RANK::WORLD]], atol=1e-4
    )
    model.trainer_params.update(DDP, use_distributed_sampler=False)
    assert model.predict(2, series=own) == expected


def test_transformer_fresh_reloaded_and_resumed():
    model = new("TransformerModel", model_name=f"rank{RANK}").fit(SERIES)
    save(model, "model.pt")
    loaded = type(model).load("model.pt")
    assert loaded.predict(2, series=SERIES) == model.predict(2, series=SERIES)
    assert loaded.fit(SERIES, epochs=2).trainer.global_step > 2


def test_transformer_built_before_the_patch_and_its_forecasts():
    with compatshim.applied(only=[]):
        model = new("TransformerModel", trainer={}).fit(SERIES)
        expected = model.predict(2, series=SERIES)
    assert new("TransformerModel", trainer={}).fit(SERIES).predict(2, series=SERIES) == expected
    model.trainer_params.update(DDP)
    assert model.fit(SERIES).trainer.world_size == WORLD


def test_save_is_the_first_ranks_and_loads_at_once_on_every_rank():
    model = new(model_name=f"rank{RANK}").fit(SERIES)
    for index in range(5):
        save(model, f"model{index}.pt")
        assert type(model).load(f"model{index}.pt").model_name == "rank0"
    gather(None)
    assert len(os.listdir()) == 10


def test_one_device_model_saves_on_any_rank_alone():
    if RANK == 1:
        model = new(trainer={}).fit(SERIES)
        model.save("model.pt")
        assert type(model).load("model.pt").predict(2, series=SERIES) == model.predict(2, series=SERIES)
    assert all_equal(gather(None))
    assert sorted(os.listdir()) == ["model.pt", "model.pt.ckpt"]


@pytest.mark.skipif(darts.__version__ < "0.30", reason="an ensemble can't save torch models yet")
def test_ensemble_predicts_and_saves():
    ensemble = darts.models.NaiveEnsembleModel([new(), new("DLinearModel")]).fit(SERIES)
    forecasts = ensemble.predict(2, series=SERIES)
    save(ensemble, "ensemble.pkl")
    assert len(forecasts) == 7
    assert type(ensemble).load("ensemble.pkl").predict(2, series=SERIES) == forecasts
