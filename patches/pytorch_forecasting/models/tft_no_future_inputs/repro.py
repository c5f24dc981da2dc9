"""Train and use a TFT whose only input is the target's past."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch import Trainer

frame = sales(range(5))
training = dataset(frame, time_varying_known_reals=[], static_categoricals=[])
model, trainer = tft(training), Trainer(max_epochs=1, limit_train_batches=3, enable_checkpointing=False, **QUIET)
trainer.fit(model, training.to_dataloader(True, 8), training.to_dataloader(False, 64))
require(trainer.global_step == 3, f"the TFT trained {trainer.global_step} of 3 steps")
require(len(model.predict(frame, trainer_kwargs=dict(QUIET))) == 5, "forecasts are missing")
