"""After training on two ranks, the first alone predicts and saves, on one device.

Patches: pytorch_forecasting.ddp_predict pytorch_forecasting.global_embeddings
Launcher: ranks
"""

import lightning.pytorch as pl
import numpy as np
from observed import report
from pytorch_forecasting_setup import QUIET, TWO, dataset, tft

data, trainer = dataset(), pl.Trainer(max_steps=2, **TWO)
trainer.fit(model := tft(data), data.to_dataloader(True, 6))
if trainer.is_global_zero:
    forecasts = model.predict(data, trainer_kwargs={**QUIET, "devices": 1})
    np.save("forecasts.npy", forecasts.numpy())
    report(forecasts)
trainer.strategy.barrier()
