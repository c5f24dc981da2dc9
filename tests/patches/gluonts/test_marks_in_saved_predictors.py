"""A predictor's folder carries what a team's patch has marked on the network.

Patches: gluonts.load_on_cpu
Needs: gluonts
"""

import os
import sys

from support.jobs import run_job
from support.sandbox import ROOT

DECLARATION = """
from compatshim import Gate, Library, Patch, Reproducer

PATCH = Patch(
    summary="DeepAR's scale is too small.",
    cause="A test says so.",
    change="Marks each new network.",
    targets=["gluonts.torch.model.deepar.module"],
    gates=[Gate(Library("gluonts"))],
    kind="silent",
    changes_weights=True,
    reproducer=Reproducer(fails_with=["too small"]),
)
"""
FIX = """
from compatshim.kit.marks import Mark

MARK = Mark("gluonts.team_scale")


def build(original, network, /, *args, **kwargs):
    original(network, *args, **kwargs)
    MARK.record_fit(network, needed=True)


def apply(module, patcher):
    patcher.wrap(module.DeepARModel, "__init__", build)
    MARK.follow_weights(patcher, module.DeepARModel)
"""
SCRIPT = """
from pathlib import Path

import compatshim
import torch
from compatshim.kit.marks import Mark

compatshim.apply(strict=True, disable="gluonts.team_scale")
from compatshim.patches.gluonts._toy import DATA, estimator
from gluonts.model.predictor import Predictor
from support.serving import assert_refused, served

MARK = Mark("gluonts.team_scale")


def forecast(predictor):
    torch.manual_seed(0)
    return [each.samples.tolist() for each in predictor.predict(DATA)]


def saved(name):
    maker = estimator()
    predictor = maker.create_predictor(maker.create_transformation(), maker.create_lightning_module())
    Path(name).mkdir()
    predictor.serialize(Path(name))
    return lambda: Predictor.deserialize(Path(name)), forecast(predictor)


load_old, old = saved("old")
compatshim.revert()
compatshim.apply(strict=True)
load_new, new = saved("new")
assert MARK.is_needed_by(load_new().network.model) and forecast(load_new()) == new
assert MARK.was_fitted_with(load_old().network.model) is None and forecast(load_old()) == old
assert_refused(load_new, MARK.patch_id)
assert served(lambda: forecast(load_old()), "absent", MARK.patch_id) == old
"""


def test_serialize_and_deserialize_carry_a_mark(tmp_path):
    (folder := tmp_path / "team" / "gluonts" / "team_scale").mkdir(parents=True)
    for name, text in {"__init__.py": DECLARATION, "fix.py": FIX, "repro.py": ""}.items():
        (folder / name).write_text(text)
    (tmp_path / "job.py").write_text(SCRIPT)
    path = os.pathsep.join(map(str, [ROOT, ROOT / "tests"]))
    run_job(tmp_path, sys.executable, "job.py", COMPATSHIM_PATH=tmp_path / "team", PYTHONPATH=path)
