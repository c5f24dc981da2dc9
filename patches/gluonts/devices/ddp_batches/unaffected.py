"""Trains on two ranks that each have their own seed.

Launcher: ranks
"""

import os

import numpy as np
from gluonts_setup import TWO, estimator, pl, series
from observed import report

pl.seed_everything(int(os.environ["LOCAL_RANK"]))
note = pl.callbacks.LambdaCallback(
    on_train_batch_start=lambda _, __, batch, ___: report(batch["future_target"]),
    on_train_end=lambda trainer, _: trainer.strategy.barrier(),
)
estimator(trainer=TWO, max_epochs=1, callbacks=[note]).train(series())
report(np.random.rand())
