import numpy as np
import pandas as pd
from gluonts.torch import SimpleFeedForwardEstimator
from gluonts.torch.model.estimator import pl

QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "max_epochs": 2}
TWO = {**QUIET, "devices": 2, "strategy": "ddp"}


def series(count=4, level=2):
    wave = np.sin(np.arange(60) / 3, dtype="float32")
    return [{"start": pd.Period("2020-01-01", "D"), "target": wave + level + index} for index in range(count)]


def estimator(kind=SimpleFeedForwardEstimator, trainer=QUIET, **settings):
    return kind(3, context_length=6, batch_size=4, num_batches_per_epoch=3, trainer_kwargs={**trainer, **settings})


def forecast(predictor):
    pl.seed_everything(1)
    return next(predictor.predict(series(1))).mean
