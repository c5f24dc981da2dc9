import os
import sys

import torch
from support.jobs import run_job
from support.sandbox import ROOT

CASES = ROOT / "tests" / "support" / "audio_cases.py"


def test_files_and_results_match_the_real_release(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    new.mkdir()
    run_job(tmp_path, os.environ["TORCHAUDIO_2_8_PYTHON"], CASES, old)
    run_job(tmp_path, sys.executable, CASES, new, old, COMPATSHIM="on")
    expected = torch.load(old / "results.pt")["own"]
    assert len(expected) > 140
    for found in torch.load(new / "results.pt").values():
        assert found.keys() == expected.keys()
        for key, value in expected.items():
            if key[0] in ("default.mp3", "default.ogg") and "frame_offset" in key[1]:
                assert found[key][0].shape == value[0].shape  # 2.8's samples can be wrong after a seek
            elif key[1] == "info":
                assert found[key] == value, key
            else:
                torch.testing.assert_close(
                    found[key], value, rtol=0, atol=0, msg=lambda text, key=key: f"{key}: {text}"
                )
