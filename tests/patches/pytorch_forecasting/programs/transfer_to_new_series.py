"""Fine-tunes on, and then predicts, a dataset that was built on its own for other stores.

Patches: pytorch_forecasting.global_embeddings
"""

import lightning.pytorch as pl
from observed import report
from pytorch_forecasting_setup import QUIET, dataset, tft

old, new = dataset("abc"), dataset("ax")
model = tft(old)
for data in (old, new):
    pl.Trainer(max_steps=2, **QUIET).fit(model, data.to_dataloader(True, 8))
report(model.predict(new, trainer_kwargs=dict(QUIET)), new.data["categoricals"])
