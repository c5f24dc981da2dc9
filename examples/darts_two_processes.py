"""Train a darts model on two processes, then forecast from the saved file without compatshim.

python darts_two_processes.py
"""

import os
import subprocess
import sys

import numpy as np
from darts import TimeSeries
from darts.models import TransformerModel

SERIES = [TimeSeries.from_values((np.sin(np.arange(60) / 3) + level).astype("float32")) for level in range(5)]


def values(forecasts):
    return np.stack([forecast.values() for forecast in forecasts])


def train():
    import compatshim

    compatshim.apply(strict=True)
    trainer = {"accelerator": "cpu", "devices": 2, "strategy": "ddp", "enable_progress_bar": False}
    model = TransformerModel(
        8, 4, d_model=8, nhead=2, dim_feedforward=8, n_epochs=2, batch_size=2, pl_trainer_kwargs=trainer
    )
    model.fit([series[:24] for series in SERIES], val_series=[series[40:] for series in SERIES])
    model.save("model.pt")
    forecasts = model.predict(4, series=SERIES)
    if model.trainer.is_global_zero:
        np.save("forecasts.npy", values(forecasts))
        # From torch 2.6 the unpatched library can't load its own file, unless it is told to trust it.
        plain = {**os.environ, "COMPATSHIM": "off", "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1"}
        subprocess.run([sys.executable, __file__, "reload"], env=plain, check=True)


def reload():
    model = TransformerModel.load("model.pt")
    model.trainer_params.update(devices=1, strategy="auto")
    np.testing.assert_allclose(values(model.predict(4, series=SERIES)), np.load("forecasts.npy"), atol=1e-5)
    print("The forecasts match.")


if __name__ == "__main__":
    reload() if sys.argv[1:] == ["reload"] else train()
