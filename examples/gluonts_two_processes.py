"""Train DeepAR on two processes, then forecast from the saved predictor without compatshim.

python gluonts_two_processes.py
"""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from gluonts.model.predictor import Predictor
from gluonts.torch import DeepAREstimator

DATA = [
    {"start": pd.Period("2021-01-01", "D"), "target": (np.sin(np.arange(60) / 3) + level).astype("float32")}
    for level in range(5)
]


def sample(predictor):
    torch.manual_seed(0)
    return np.stack([forecast.samples for forecast in predictor.predict(DATA)])


def train():
    import compatshim

    compatshim.apply(strict=True)
    np.random.seed(0)
    trainer = {
        "max_epochs": 2,
        "accelerator": "cpu",
        "devices": 2,
        "strategy": "ddp",
        "enable_progress_bar": False,
    }
    estimator = DeepAREstimator(
        "D",
        4,
        lags_seq=[1, 2],
        hidden_size=4,
        num_batches_per_epoch=4,
        trainer_kwargs={**trainer, "logger": False},
    )
    output = estimator.train_model(DATA, validation_data=DATA, predictor_device="cpu")
    if output.trainer.is_global_zero:
        Path("predictor").mkdir(exist_ok=True)
        output.predictor.serialize(Path("predictor"))
        np.save("forecasts.npy", sample(output.predictor))
        subprocess.run([sys.executable, __file__, "reload"], env={**os.environ, "COMPATSHIM": "off"}, check=True)


def reload():
    predictor = Predictor.deserialize(Path("predictor"), device="cpu")
    np.testing.assert_allclose(sample(predictor), np.load("forecasts.npy"), atol=1e-5)
    print("The forecasts match.")


if __name__ == "__main__":
    reload() if sys.argv[1:] == ["reload"] else train()
