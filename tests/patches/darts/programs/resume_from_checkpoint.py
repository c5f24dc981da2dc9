"""Keeps checkpoints, reloads the best, and trains it further.

Patches: darts.load_on_cpu darts.reload_own_checkpoint
"""

from darts_setup import linear, waves
from observed import report

(series,) = waves(1)
model = linear(model_name="run", work_dir=".", save_checkpoints=True).fit(series, val_series=series)
loaded = type(model).load_from_checkpoint("run", ".")
loaded.n_epochs = 2
loaded.fit(series, val_series=series)
report(loaded.epochs_trained, loaded.predict(2))
