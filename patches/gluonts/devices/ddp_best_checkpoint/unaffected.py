"""Trains on two ranks that share a folder, so that both can read the best checkpoint.

Launcher: ranks
"""

import os

from gluonts_setup import TWO, estimator, pl, series
from observed import report

pl.seed_everything(int(os.environ["LOCAL_RANK"]))
wait = pl.callbacks.LambdaCallback(on_train_end=lambda trainer, _: trainer.strategy.barrier())
output = estimator(trainer=TWO, max_epochs=1, callbacks=[wait]).train_model(series())
report(output.trained_net, os.path.relpath(output.trainer.checkpoint_callback.best_model_path))
