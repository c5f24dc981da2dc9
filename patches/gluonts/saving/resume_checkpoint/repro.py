"""Train for an epoch, and resume for a second from GluonTS's own checkpoint."""

import os

from compatshim.kit.repro import require
from compatshim.patches.gluonts._toy import DATA, estimator
import gluonts

if gluonts.__version__.startswith(("0.13", "0.14", "0.15", "0.16")):  # their checkpoints hold objects
    os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
path = estimator().train_model(DATA).trainer.checkpoint_callback.best_model_path
steps = estimator(max_epochs=2).train_model(DATA, ckpt_path=path).trainer.global_step
require(steps == 4, f"the resumed run ended at step {steps}, not 4")
