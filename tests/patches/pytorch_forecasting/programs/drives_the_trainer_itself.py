"""Calls Trainer.predict directly on two ranks, and keeps each rank's part.

Patches: pytorch_forecasting.ddp_predict
Launcher: ranks
"""

import lightning.pytorch as pl
from _common import TWO, dataset, tft
from observed import report

try:
    from pytorch_forecasting.models.base._base_model import PredictCallback
except ImportError:
    from pytorch_forecasting.models.base_model import PredictCallback

data = dataset()
pl.Trainer(callbacks=[own_part := PredictCallback()], **TWO).predict(tft(data), data.to_dataloader(False, 5))
report(own_part.result)
