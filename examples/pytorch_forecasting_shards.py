"""Train a TFT on two processes that hold different stores, then forecast all stores without compatshim.

python pytorch_forecasting_shards.py
"""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import torch
from lightning.pytorch import Trainer
from pytorch_forecasting import GroupNormalizer, TemporalFusionTransformer, TimeSeriesDataSet

SALES = pd.DataFrame(
    {"store": f"s{store}", "day": day, "sales": 100.0 * store + np.sin(day / 3), "price": store + np.cos(day)}
    for store in range(1, 6)
    for day in range(40)
)
ONE_PROCESS = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False}
TWO_PROCESSES = {**ONE_PROCESS, "devices": 2, "strategy": "ddp"}


def train():
    import compatshim

    compatshim.apply(strict=True)
    rank = int(os.environ.get("LOCAL_RANK", "0"))
    shard = SALES[SALES["store"].isin(SALES["store"].unique()[rank::2])]
    training = TimeSeriesDataSet(
        shard[shard["day"] < 36],
        time_idx="day",
        target="sales",
        group_ids=["store"],
        max_encoder_length=8,
        max_prediction_length=4,
        static_categoricals=["store"],
        time_varying_known_reals=["price"],
        time_varying_unknown_reals=["sales"],
        target_normalizer=GroupNormalizer(groups=["store"]),
    )
    validation = TimeSeriesDataSet.from_dataset(training, shard, predict=True)
    model = TemporalFusionTransformer.from_dataset(training, hidden_size=8, optimizer="adam")
    # Each rank has its own rows already, and both must stop after the same number of batches.
    trainer = Trainer(max_epochs=2, use_distributed_sampler=False, limit_train_batches=6, **TWO_PROCESSES)
    trainer.fit(model, training.to_dataloader(train=True, batch_size=8), validation.to_dataloader(train=False))
    trainer.save_checkpoint("model.ckpt")
    forecasts = model.predict(SALES, batch_size=2, trainer_kwargs=dict(TWO_PROCESSES))
    if trainer.is_global_zero:
        torch.save(forecasts, "forecasts.pt")
        # From torch 2.6 the unpatched library can't load its own file, unless it is told to trust it.
        plain = {**os.environ, "COMPATSHIM": "off", "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1"}
        subprocess.run([sys.executable, __file__, "reload"], env=plain, check=True)


def reload():
    model = TemporalFusionTransformer.load_from_checkpoint("model.ckpt")
    forecasts = model.predict(SALES, trainer_kwargs=dict(ONE_PROCESS))
    torch.testing.assert_close(forecasts, torch.load("forecasts.pt"))
    np.testing.assert_allclose(forecasts.mean(1), [100, 200, 300, 400, 500], atol=5)
    print("The forecasts match.")


if __name__ == "__main__":
    reload() if sys.argv[1:] == ["reload"] else train()
