"""Patches: pytorch_forecasting.load_own_files
Needs: torch>=2.6
"""

import io
import pickle
import shutil
import tracemalloc
from fractions import Fraction
from pathlib import Path

import pytest
import torch
from pytorch_forecasting import TemporalFusionTransformer, TimeSeriesDataSet
from support.forecasting import dataset, load_tft, sales, tft, trainer

import compatshim

pytestmark = pytest.mark.usefixtures("patched")

load_model = TemporalFusionTransformer.load_from_checkpoint


def refusal():
    return pytest.raises(pickle.UnpicklingError, match="Weights only load failed")


@pytest.fixture
def job():
    data, first = dataset(sales(range(2))), trainer()
    first.fit(tft(data), data.to_dataloader(True, 8))
    first.save_checkpoint("model.ckpt")
    data.save("data.pt")
    return data, first


def test_the_same_bytes_load_under_any_name_and_from_memory(job):
    shutil.copy("model.ckpt", "copy.ckpt")
    for source in ("copy.ckpt", Path("model.ckpt"), io.BytesIO(Path("model.ckpt").read_bytes())):
        torch.testing.assert_close(load_model(source).state_dict(), job[1].lightning_module.state_dict())
    assert len(TimeSeriesDataSet.load("data.pt")) == len(job[0])


def test_the_files_are_those_that_are_saved_unpatched(job):
    patched = [Path(name).read_bytes() for name in ("model.ckpt", "data.pt")]
    compatshim.apply(disable="pytorch_forecasting.load_own_files")
    job[1].save_checkpoint("model.ckpt")
    job[0].save("data.pt")
    assert [Path(name).read_bytes() for name in ("model.ckpt", "data.pt")] == patched


def test_other_bytes_at_the_same_path_are_refused(job):
    content = Path("data.pt").read_bytes()
    Path("data.pt").write_bytes(content.replace(b"price", b"prize"))
    torch.save({"state_dict": Fraction(1, 3)}, "model.ckpt")
    for load, path in ((TimeSeriesDataSet.load, "data.pt"), (load_tft, "model.ckpt")):
        with refusal():
            load(path)


def test_a_file_that_changes_after_it_was_checked_is_not_read_again(job, monkeypatch):
    load = torch.load

    def swap_then_load(*args, **kwargs):
        if kwargs.get("weights_only") is False:
            torch.save(Fraction(1, 3), "data.pt")
        return load(*args, **kwargs)

    monkeypatch.setattr(torch, "load", swap_then_load)
    assert isinstance(TimeSeriesDataSet.load("data.pt"), TimeSeriesDataSet)


def test_large_tensors_load_whole_without_a_second_copy(job):
    data = job[0]
    data.large = [torch.rand(1 << 20), torch.rand(3), torch.rand(1 << 21)]
    data.save("data.pt")
    tracemalloc.start()  # it sees Python's bytes, and not torch's own memory
    loaded = TimeSeriesDataSet.load("data.pt")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    torch.testing.assert_close(loaded.large, data.large, rtol=0, atol=0)
    assert peak < 1 << 20


def test_a_large_file_is_refused_if_another_job_saved_other_numbers_or_code(job):
    data = job[0]
    data.large = torch.zeros(1 << 20)
    data.save("data.pt")
    Path("other code.pt").write_bytes(Path("data.pt").read_bytes().replace(b"price", b"prize"))
    data.large += 1
    torch.save(data, "data.pt")
    for path in ("data.pt", "other code.pt"):
        with refusal():
            TimeSeriesDataSet.load(path)


def test_other_loads_and_explicit_wishes_keep_the_default(job, monkeypatch):
    with refusal():
        torch.load("data.pt")
    with refusal():
        load_model("model.ckpt", weights_only=True)
    monkeypatch.setenv("TORCH_FORCE_WEIGHTS_ONLY_LOAD", "1")
    with refusal():
        load_model("model.ckpt")


def test_it_strikes_only_for_a_file_that_torch_would_refuse(job):
    def count():
        return sum(each.count for each in compatshim.strikes("all") if each.id == "pytorch_forecasting.load_own_files")

    before = count()
    TimeSeriesDataSet.save({"plain": torch.ones(2)}, "plain.pt")
    assert TimeSeriesDataSet.load("data.pt") and count() == before + 1
    with pytest.raises(AssertionError, match="not of class"):
        TimeSeriesDataSet.load("plain.pt")
    assert count() == before + 1


def test_a_bad_path_gives_torchs_own_error(job):
    with pytest.raises(RuntimeError, match="does not exist"):
        job[0].save("nowhere/data.pt")
