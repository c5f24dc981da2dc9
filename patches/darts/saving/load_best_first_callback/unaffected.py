"""Lists a callback that monitors nothing first, but the best epoch is the last, so both files have the same weights.

Needs: darts>=0.38 darts<0.48
"""

from darts_setup import QUIET, linear, waves
from observed import report
from pytorch_lightning.callbacks import ModelCheckpoint

(series,) = waves(1, 10)
callbacks = [ModelCheckpoint("latest"), ModelCheckpoint("best", monitor="step", mode="max")]
model = linear({**QUIET, "callbacks": callbacks, "enable_checkpointing": True})
model.fit(series, val_series=series, epochs=2, load_best=True)
report(model.model, type(model.trainer).__name__)
