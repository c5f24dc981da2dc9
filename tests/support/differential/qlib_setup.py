"""Data and set-up that the Qlib programs share."""

import random

import numpy as np
import pandas as pd
import qlib
import torch
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP

STOCKS = list("ABCD")


def start(provider="."):
    random.seed(0)
    np.random.seed(0)
    torch.manual_seed(0)
    # Given an absolute path, Qlib would repeat it under this folder, for a lock file.
    options = {"uri": "file:mlruns", "default_exp_name": "Experiment"}
    manager = {"class": "MLflowExpManager", "module_path": "qlib.workflow.expm", "kwargs": options}
    qlib.init(provider_uri=str(provider), kernels=1, exp_manager=manager)


def table(features=6):
    days = pd.bdate_range("2020-01-01", periods=30)
    index = pd.MultiIndex.from_product([days, STOCKS], names=["datetime", "instrument"])
    columns = pd.MultiIndex.from_tuples([*(("feature", f"f{number}") for number in range(features)), ("label", "y")])
    return pd.DataFrame(np.random.RandomState(0).randn(len(index), features + 1).astype("float32"), index, columns)


def dataset(features=6):
    frame = table(features)
    days = frame.index.levels[0]
    segments = {"train": (days[0], days[14]), "valid": (days[15], days[24]), "test": (days[25], days[29])}
    return DatasetH(DataHandlerLP.from_df(frame), segments)
