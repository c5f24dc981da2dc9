"""Train for three epochs without learning, so that the first stays the best."""

from compatshim.kit.repro import QUIET, require
import tempfile
from pathlib import Path

from compatshim.patches.darts._toy import waves
from darts.models import NLinearModel

(series,) = waves(1)
with tempfile.TemporaryDirectory() as folder:
    options = {"work_dir": folder, "optimizer_kwargs": {"lr": 0.0}, "pl_trainer_kwargs": dict(QUIET)}
    NLinearModel(4, 1, n_epochs=3, save_checkpoints=True, **options).fit(series, val_series=series)
    last = [path.name for path in Path(folder).rglob("last-*")]
require(last == ["last-epoch=2.ckpt"], f"the last checkpoint is {last}")
