"""Train for two epochs without a validation series."""

from compatshim.kit.repro import QUIET, require, skip
import tempfile
from pathlib import Path

from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

with tempfile.TemporaryDirectory() as folder:
    try:
        Path(folder, "link").symlink_to("absent")
    except OSError:  # Lightning then makes copies
        skip("needs symbolic links")
    NLinearModel(4, 1, n_epochs=2, save_checkpoints=True, work_dir=folder, pl_trainer_kwargs=dict(QUIET)).fit(waves(1))
    files = [path for each in Path(folder).rglob("checkpoints") for path in each.iterdir()]
    lost = [path.resolve().name for path in files if not path.exists()]
require(not lost, f"the last checkpoint leads to {lost}, which is gone")
