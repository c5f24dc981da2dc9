"""Trains with checkpoints and early stopping, reloads the best model, and predicts.

Patches: pytorch_forecasting.global_embeddings pytorch_forecasting.load_on_cpu
Patches: pytorch_forecasting.reload_own_checkpoint pytorch_forecasting.ddp_predict pytorch_forecasting.trainer_kwargs
Patches: pytorch_forecasting.tft_no_future_inputs
"""

import lightning.pytorch as pl
import pytorch_forecasting as pf
from observed import report
from pytorch_forecasting_setup import QUIET, dataset, sales, tft

data = dataset()
settings = {**QUIET, "enable_checkpointing": True, "callbacks": [pl.callbacks.EarlyStopping("val_loss")]}
trainer = pl.Trainer(max_epochs=2, **settings)
trainer.fit(tft(data), data.to_dataloader(True, 12), data.to_dataloader(False, 24))
model = pf.TemporalFusionTransformer.load_from_checkpoint(trainer.checkpoint_callback.best_model_path)
report(trainer.callback_metrics, model.predict(sales(), return_index=True, trainer_kwargs=dict(QUIET)))
