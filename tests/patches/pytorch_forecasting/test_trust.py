"""Patches: pytorch_forecasting.trust_checkpoints pytorch_forecasting.reload_own_checkpoint
Needs: torch>=2.6
"""

import pickle
import shutil
import traceback
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest
import torch
from lightning.pytorch import LightningModule
from lightning.pytorch.tuner import Tuner
from pytorch_forecasting import TemporalFusionTransformer, TimeSeriesDataSet
from support.forecasting import dataset, load_tft, sales, tft, trainer

import compatshim

pytestmark = pytest.mark.usefixtures("patched")

TRUST = "pytorch_forecasting.trust_checkpoints"


def refused(load, *args, **kwargs):
    with pytest.raises(pickle.UnpicklingError, match="Weights only load failed"):
        load(*args, **kwargs)
    return True


@pytest.fixture
def job():
    compatshim.apply(disable="pytorch_forecasting.load_own_files")  # so that these files count as someone else's
    data = dataset(sales(range(2)))
    model, loader, first = tft(data), data.to_dataloader(True, 8), trainer()
    first.fit(model, loader)
    first.save_checkpoint("model.ckpt")
    data.save("data.pt")
    torch.save(Fraction(1, 3), "unrelated.pt")
    return model, loader


def test_no_default_patch_trusts_a_users_file(job):
    model, loader = job
    refused(trainer().fit, model, loader, ckpt_path="model.ckpt")
    refused(trainer().validate, model, loader, ckpt_path="model.ckpt")
    refused(TimeSeriesDataSet.load, "data.pt")


def test_while_it_is_off_it_names_itself_on_the_librarys_refusals_alone(job):
    def notes(load, *args, **kwargs):
        with pytest.raises(pickle.UnpicklingError) as refusal:
            load(*args, **kwargs)
        return [TRUST in note for note in getattr(refusal.value, "__notes__", ())]

    assert notes(trainer().fit, *job, ckpt_path="model.ckpt") == notes(TimeSeriesDataSet.load, "data.pt") == [True]
    assert notes(torch.load, "data.pt") == notes(trainer().fit, *job, ckpt_path="model.ckpt", weights_only=True) == []
    compatshim.apply(disable=TRUST)
    assert notes(TimeSeriesDataSet.load, "data.pt") == []


def test_explain_points_to_the_opt_in_and_states_its_risk(job, sandbox):
    with pytest.raises(pickle.UnpicklingError) as refusal:
        trainer().fit(*job, ckpt_path="model.ckpt")
    advice = sandbox.cli("explain", "-", input="".join(traceback.format_exception(refusal.value))).stdout
    assert TRUST in advice.splitlines() and "can run any code" in " ".join(advice.split())


def test_a_tuner_trusts_only_the_file_that_it_wrote(job):
    model, loader = job
    checks = []

    def load_others(running):
        checks.append(refused(torch.load, "unrelated.pt"))
        refused(running._checkpoint_connector.resume_start, "model.ckpt")

    model.on_train_batch_start = lambda *_: load_others(model.trainer)  # the tuner sets callbacks aside
    assert Tuner(trainer()).lr_find(model, loader, num_training=2).results["loss"] and checks


def test_scale_batch_size(job):
    model, loader = job
    model.batch_size, model.train_dataloader = 2, lambda: loader.dataset.to_dataloader(True, model.batch_size)
    model.val_dataloader = model.train_dataloader
    assert Tuner(trainer(limit_val_batches=1)).scale_batch_size(model, max_trials=2, steps_per_trial=1) >= 4


def test_trust_covers_this_librarys_loads_alone(job):
    model, loader = job
    compatshim.apply(enable=TRUST)
    checks = []

    class Nosy(TemporalFusionTransformer):
        def on_load_checkpoint(self, checkpoint):
            checks.append(refused(torch.load, "unrelated.pt"))
            with ThreadPoolExecutor() as pool:
                pool.submit(refused, LightningModule.load_from_checkpoint, "model.ckpt").result()
            refused(LightningModule.load_from_checkpoint, "model.ckpt")
            super().on_load_checkpoint(checkpoint)

    loaded = Nosy.load_from_checkpoint("model.ckpt")
    torch.testing.assert_close(loaded.state_dict(), model.state_dict())
    resumed = trainer(max_steps=3)
    resumed.fit(loaded, loader, ckpt_path="model.ckpt")
    assert (resumed.global_step, checks) == (3, [True, True])


def test_an_explicit_weights_only_wins(job, monkeypatch):
    model, loader = job
    compatshim.apply(enable=TRUST)
    refused(TemporalFusionTransformer.load_from_checkpoint, "model.ckpt", weights_only=True)
    refused(trainer().fit, model, loader, ckpt_path="model.ckpt", weights_only=True)
    monkeypatch.setenv("TORCH_FORCE_WEIGHTS_ONLY_LOAD", "1")
    refused(trainer().fit, model, loader, ckpt_path="model.ckpt")


def test_a_tuner_refuses_its_file_if_that_was_swapped(job, tmp_path):
    model, loader = job
    model.on_train_batch_start = lambda *_: (
        [shutil.copy("unrelated.pt", path) for path in tmp_path.glob(".lr_find*")] and None
    )
    refused(Tuner(trainer()).lr_find, model, loader, num_training=2)


def test_trust_can_be_narrowed_to_folders(job, tmp_path, monkeypatch):
    compatshim.apply(enable=TRUST)
    for name in ("good", "good-not"):
        (tmp_path / name).mkdir()
        for file in ("model.ckpt", "data.pt"):
            shutil.copy(file, name)
    for file in ("model.ckpt", "data.pt"):
        (tmp_path / "good" / f"link-{file}").symlink_to(tmp_path / file)
    monkeypatch.setenv("COMPATSHIM_TRUST", f"/elsewhere:{tmp_path}/good/")
    for load, file in (
        (load_tft, "model.ckpt"),
        (TimeSeriesDataSet.load, "data.pt"),
    ):
        assert load(f"good/{file}") is not None
        for path in (file, f"good-not/{file}", f"good/../{file}", f"good/link-{file}"):
            with pytest.warns(compatshim.CompatshimWarning, match="outside COMPATSHIM_TRUST"):
                refused(load, path)
    for value in ("", "good"):
        monkeypatch.setenv("COMPATSHIM_TRUST", value)
        with pytest.warns(compatshim.CompatshimWarning):
            refused(TimeSeriesDataSet.load, "good/data.pt")
