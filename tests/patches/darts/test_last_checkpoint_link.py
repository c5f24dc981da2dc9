"""Lightning 2.1's links, when validation runs twice in an epoch.

Patches: darts.last_checkpoint_link
Needs: pytorch-lightning>=2.1 pytorch-lightning<2.2 darts>=0.27
"""

from pathlib import Path

import numpy as np
import torch
from darts import TimeSeries
from darts.models import NLinearModel

from compatshim.kit.repro import QUIET


def test_the_last_checkpoint_moves_on_and_the_best_stays(patched):
    series = TimeSeries.from_values(np.sin(np.arange(12, dtype="float32")))
    options = {"optimizer_kwargs": {"lr": 0.0}, "pl_trainer_kwargs": {**QUIET, "val_check_interval": 0.5}}
    options["work_dir"] = "."
    NLinearModel(4, 1, n_epochs=2, batch_size=4, save_checkpoints=True, **options).fit(series, val_series=series)
    steps = {path.name[:12]: torch.load(path, weights_only=False)["global_step"] for path in Path().rglob("*.ckpt")}
    assert steps == {"best-epoch=0": 1, "last-epoch=1": 4}
