import errno
import os
import warnings
from pathlib import Path

import darts.models
import numpy as np
import pytest
import pytorch_lightning
import torch
from darts.utils.likelihood_models import GaussianLikelihood
from support.ranks import DDP, RANK, WORLD

import compatshim
from compatshim import CompatshimWarning
from compatshim.kit.lightning import split_predict
from compatshim.kit.repro import QUIET
from compatshim.kit.torch.ranks import all_equal, gather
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
    found, expected = on_all_and_one(model, lambda: model.predict(2, series=own))
    assert found == expected
    model.trainer_params.update(DDP, use_distributed_sampler=False)
    assert model.predict(2, series=own) == expected


def test_transformer_fresh_reloaded_and_resumed():
    compatshim.apply(enable="darts.trust_checkpoints")  # another rank may have written it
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


def test_a_shared_file_is_whole_and_loads_at_once_on_every_rank():
    compatshim.apply(enable="darts.trust_checkpoints")  # another rank may have written it
    model = new().fit(SERIES)
    for index in range(5):
        save(model, f"model{index}.pt")
        torch.testing.assert_close(type(model).load(f"model{index}.pt").model.state_dict(), model.model.state_dict())
    gather(None)
    assert len(os.listdir()) == 10


@pytest.mark.parametrize("can_rename", [True, False])
def test_each_rank_gets_its_own_file_through_a_link_and_keeps_its_mode(can_rename, monkeypatch):
    def refuse(source, target):
        if str(target).endswith(".pt"):
            raise OSError(errno.ENOSYS, "Function not implemented")
        return os.rename(source, target)

    model, folder = new(model_name=f"rank{RANK}").fit(SERIES), Path(str(RANK))
    folder.mkdir()
    (folder / "real.pt").touch(0o600)
    (folder / "link.pt").symlink_to("real.pt")
    monkeypatch.setattr(os, "replace", os.replace if can_rename else refuse)
    save(model, f"{folder}/link.pt")
    assert torch.load(folder / "real.pt", weights_only=False).model_name == f"rank{RANK}"
    assert (folder / "real.pt").stat().st_mode & 0o777 == 0o600
    assert {path.name for path in folder.iterdir()} - {"link.pt.ckpt"} == {"link.pt", "real.pt"}


def test_samples_of_different_series_are_independent_and_repeat_for_a_seed():
    def samples():
        model = new(trainer={}, normalize=False, likelihood=GaussianLikelihood()).fit(SERIES[0])
        model.trainer_params.update(DDP)
        twice = [model.predict(1, series=[SERIES[0]] * 4, num_samples=300) for _ in range(2)]
        return np.array([forecast.all_values().ravel() for forecasts in twice for forecast in forecasts])

    drawn = samples()
    assert np.abs(np.corrcoef(drawn) - np.eye(8)).max() < 0.3
    np.testing.assert_array_equal(samples(), drawn)


class Writer(pytorch_lightning.callbacks.BasePredictionWriter):
    def __init__(self):
        super().__init__("batch_and_epoch")
        self.batches, self.by_batch, self.at_the_end = 0, [], []

    def on_predict_batch_start(self, *_):
        self.batches += 1

    def write_on_batch_end(self, trainer, module, prediction, indices, *_):
        self.by_batch += indices

    def write_on_epoch_end(self, trainer, module, predictions, indices):
        assert len(predictions) == len(indices[0])
        self.at_the_end += [index for batch in indices[0] for index in batch]


@pytest.mark.parametrize(("count", "batch_size"), [(1, 2), (3, 2), (5, 2), (6, 2), (5, 1), (7, 3)])
def test_ranks_run_equally_many_batches_and_a_writer_gets_each_series_once(count, batch_size):
    model, writer = new(trainer={}).fit(SERIES), Writer()
    trainer = pytorch_lightning.Trainer(callbacks=[writer], **QUIET, **DDP)
    found = model.predict(2, series=SERIES[:count], batch_size=batch_size, trainer=trainer)
    expected = model.predict(2, series=SERIES[:count], trainer=pytorch_lightning.Trainer(devices=1, **QUIET))
    np.testing.assert_allclose([each.values() for each in found], [each.values() for each in expected], atol=1e-4)
    assert all_equal(gather(writer.batches))
    for written in (writer.by_batch, writer.at_the_end):
        assert sorted(index for rank in gather(written) for index in rank) == list(range(count))


def test_gathering_is_announced_once_and_never_raises(capsys):
    split_predict._announce.cache_clear()
    model = new().fit(SERIES)
    with warnings.catch_warnings():
        warnings.simplefilter("error", CompatshimWarning)
        for _ in range(2):
            model.predict(2, series=SERIES)
    assert capsys.readouterr().err.count("COMPATSHIM_DISABLE=darts.ddp_predict") == (RANK == 0)


def test_predicting_in_inference_mode_as_under_nccl(as_under_nccl):
    model = new().fit(SERIES)
    with as_under_nccl(pytorch_lightning, model.model):
        found = model.predict(2, series=SERIES)
    model.trainer_params.update(devices=1, strategy="auto")
    assert found == model.predict(2, series=SERIES)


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
    compatshim.apply(enable="darts.trust_checkpoints")  # another rank may have written it
    assert type(ensemble).load("ensemble.pkl").predict(2, series=SERIES) == forecasts
