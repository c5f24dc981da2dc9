"""What a patched job stored under an earlier release opens, and gives the same results."""

import sys
import zipfile

import pytest
from support import released
from support.catalogue import PATCHES
from support.jobs import run_job
from support.ports import free_port
from support.sandbox import ROOT

from compatshim._model.gates import AFFECTED, judge_patch

SCRIPT = ROOT / "tests" / "support" / "stored_run.py"
KINDS = {
    "shards": (
        "pytorch_forecasting.global_embeddings",
        [b"_fitted_on_all_ranks", b"_built_from_dataset", b"_labels_set_to_nan"],
    ),
    "retrained": ("darts.nlinear_normalize", []),
    "guard": ("torchaudio.lfilter_device_guard", [b"CurrentDevice"]),
}


OPT_INS = "darts.nlinear_normalize pytorch_forecasting.normalized_integers pytorch_forecasting.uncentered_scale"


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


@pytest.mark.parametrize("release", released.RELEASES)
@pytest.mark.parametrize("kind", [kind for kind in KINDS if judge_patch(PATCHES[KINDS[kind][0]]).outcome == AFFECTED])
def test_it_opens(release, kind, tmp_path, tmp_path_factory):
    earlier = released.export(release, tmp_path_factory.mktemp("release"))
    patched = {"COMPATSHIM": "on", "COMPATSHIM_STRICT": "on"}
    has_opt_ins = (kind, release) == ("retrained", "0.2.0")
    storing = {"PYTHONPATH": earlier, "MASTER_PORT": free_port(), "COMPATSHIM_ENABLE": OPT_INS * has_opt_ins}
    run_job(tmp_path, sys.executable, SCRIPT, "store", kind, **storing, **patched)
    stored = b"".join(map(contents, tmp_path.glob("*pt")))
    assert [mark for mark in KINDS[kind][1] if mark not in stored] == []
    assert (b"_trained_with_patches" in stored) == has_opt_ins
    run_job(tmp_path, sys.executable, SCRIPT, "open", kind, **patched)
