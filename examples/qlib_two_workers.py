"""Train two Qlib models in two worker processes, then forecast from their pickles without compatshim.

Qlib has no DDP: it spreads whole models over processes. The workers inherit the patches.

    python qlib_two_workers.py
"""

import multiprocessing
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import qlib
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP
from qlib.model.base import Model
from qlib.utils import init_instance_by_config

SEEDS = [0, 1]


def market():
    qlib.init(provider_uri=".", logging_level="ERROR")
    days = pd.bdate_range("2020-01-01", periods=60)
    index = pd.MultiIndex.from_product([days, list("ABCD")], names=["datetime", "instrument"])
    columns = pd.MultiIndex.from_tuples([*(("feature", name) for name in "abcdef"), ("label", "return")])
    frame = pd.DataFrame(np.random.RandomState(0).randn(len(index), 7).astype("float32"), index, columns)
    segments = {"train": (days[0], days[29]), "valid": (days[30], days[44]), "test": (days[45], days[59])}
    return DatasetH(DataHandlerLP.from_df(frame), segments)


def train_one(seed):
    data = market()
    options = {"hidden_size": 4, "n_epochs": 2, "batch_size": 16, "seed": seed, "GPU": "cpu"}
    model = init_instance_by_config(
        {"class": "LSTM", "module_path": "qlib.contrib.model.pytorch_lstm", "kwargs": options}
    )
    model.fit(data, save_path=f"weights{seed}.pt")
    model.to_pickle(f"model{seed}.pkl")
    model.predict(data).to_pickle(f"forecasts{seed}.pkl")


def train():
    import compatshim

    compatshim.apply(strict=True)
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        pool.map(train_one, SEEDS, chunksize=1)
    subprocess.run([sys.executable, __file__, "reload"], env={**os.environ, "COMPATSHIM": "off"}, check=True)


def reload():
    data = market()
    for seed in SEEDS:
        forecasts = Model.load(f"model{seed}.pkl").predict(data)
        pd.testing.assert_series_equal(forecasts, pd.read_pickle(f"forecasts{seed}.pkl"))
    print("The forecasts match.")


if __name__ == "__main__":
    reload() if sys.argv[1:] == ["reload"] else train()
