"""On two ranks, keeps each rank's part of a direct Trainer.predict, and predicts with Lightning's sampler off.

Launcher: ranks
"""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import TWO, dataset, tft

try:
    from pytorch_forecasting.models.base._base_model import PredictCallback
except ImportError:
    from pytorch_forecasting.models.base_model import PredictCallback

data = dataset()
pl.Trainer(callbacks=[own_part := PredictCallback()], **TWO).predict(tft(data), data.to_dataloader(False, 5))
report(own_part.result, tft(data).predict(data, trainer_kwargs={**TWO, "use_distributed_sampler": False}))
