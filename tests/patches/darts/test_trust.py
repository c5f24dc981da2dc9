"""Patches: darts.trust_checkpoints darts.reload_own_checkpoint
Needs: torch>=2.6
"""

import pickle

import darts
import pytest
import torch
from darts.models import NLinearModel
from packaging.version import Version

import compatshim
from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

pytestmark = pytest.mark.usefixtures("patched")

affected = Version(darts.__version__) < Version("0.33")


def test_trust_covers_darts_loaders_alone():
    compatshim.apply(disable="darts.load_own_files")  # so that the file counts as someone else's
    model = NLinearModel(6, 2, n_epochs=1, pl_trainer_kwargs=dict(QUIET)).fit(waves(1)[0])
    model.save("model.pt")
    if affected:
        with pytest.raises(pickle.UnpicklingError) as refusal:
            NLinearModel.load("model.pt")
        assert ['enable="darts.trust_checkpoints"' in note for note in refusal.value.__notes__] == [True]
    compatshim.apply(enable="darts.trust_checkpoints")
    assert NLinearModel.load("model.pt").predict(2) == model.predict(2)
    with pytest.raises(pickle.UnpicklingError):
        torch.load("model.pt")
    with pytest.raises((pickle.UnpicklingError, ValueError), match=r"[Ww]eights.only"):
        NLinearModel.load("model.pt", weights_only=True)
    model.save("again.pt")
    with open("again.pt", "rb") as file:
        assert b"compatshim" not in file.read()
