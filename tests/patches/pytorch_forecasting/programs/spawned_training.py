"""Trains under ddp_spawn, and uses the model in the launching process.

Patches: pytorch_forecasting.global_embeddings
Launcher: python
"""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import QUIET, TWO, dataset, tft

if __name__ == "__main__":
    pl.seed_everything(0)
    data = dataset()
    pl.Trainer(max_steps=2, **{**TWO, "strategy": "ddp_spawn"}).fit(model := tft(data), data.to_dataloader(True, 6))
    report(model.predict(data, trainer_kwargs=dict(QUIET)))
