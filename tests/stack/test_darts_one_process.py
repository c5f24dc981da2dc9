import os
import threading
from pathlib import Path

import pytest
from darts.models import NLinearModel

from compatshim.patches._repro import QUIET
from compatshim.patches.darts._toy import waves


@pytest.fixture
def model(patched):
    return NLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(waves(1)[0])


def test_a_failed_save_keeps_the_earlier_files(model):
    model.save("model.pt")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    model.unpicklable = threading.Lock()
    with pytest.raises(TypeError):
        model.save("model.pt")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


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
