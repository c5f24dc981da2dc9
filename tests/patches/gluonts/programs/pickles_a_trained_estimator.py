"""Pickles an estimator that was trained with a lambda in a callback.

Patches: gluonts.keep_callbacks
Needs: gluonts>=0.14
"""

import pickle

from gluonts_setup import estimator, pl, series
from observed import report

pl.seed_everything(0)
model = estimator()
model.trainer_kwargs["callbacks"] = [pl.callbacks.LambdaCallback(on_train_end=lambda *_: report("trained"))]
model.train(series())
report(pickle.loads(pickle.dumps(model)).prediction_length)
