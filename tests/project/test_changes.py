"""What `make test-changed` chooses."""

from pathlib import Path

from support.catalogue import ENTRIES, PATCHES
from support.changes import patches_touched_by, stack_for
from support.sandbox import ROOT


def test_a_file_touches_its_own_patch_and_those_that_import_it():
    assert patches_touched_by([Path(ENTRIES["darts.smape_zeros"].folder, "repro.py")]) == ["darts.smape_zeros"]
    shared = ROOT / "patches/darts/backtests/_val_length.py"
    assert patches_touched_by([shared]) == ["darts.backtest_val_length", "darts.residuals_val_length"]
    assert "qlib.numpy_aliases" in patches_touched_by([ROOT / "compatshim/kit/overlay.py"])
    assert patches_touched_by([ROOT / "README.md"]) == []


def test_each_patch_has_a_stack_of_make_test():
    assert [key for key in PATCHES if stack_for(key) == "newest"] == []
    assert stack_for("darts.transformer_ddp") == "torch2.0" and stack_for("darts.load_own_files") == "pinned"
