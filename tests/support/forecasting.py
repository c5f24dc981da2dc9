"""Helpers for the pytorch-forecasting tests."""

import inspect

import numpy as np
import pandas as pd
import pytorch_forecasting as pf
import torch
from lightning.pytorch import LightningModule, Trainer

from compatshim.kit.repro import QUIET
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

__all__ = ["QUIET", "dataset", "sales", "tft"]

EMBEDDING_MODELS = [
    name
    for name in (
        "TemporalFusionTransformer",
        "DeepAR",
        "RecurrentNetwork",
        "DecoderMLP",
        "NHiTS",
        "TiDEModel",
    )
    if hasattr(pf.models, name)
]


def shop(stores, length=30):
    """`sales`, with more kinds of column. Each store has labels of its own in all of them."""
    frame = sales(stores, length)
    number = frame["store"].str[1:].astype(int)
    frame["y"] += np.sin(frame["t"]) * number / 4
    return frame.assign(
        region=(number % 2).map("r{}".format),
        promo=(number + frame["t"] % 3).map("p{}".format),
        holiday_a=(number + frame["t"] % 2).map("h{}".format),
        holiday_b=(2 * number).map("h{}".format),
        z=frame["y"] * 2 + frame["t"],
        store_number=number,
    )


def build(name, data, **options):
    torch.manual_seed(0)
    sizes = {"hidden_size": 8, "hidden_continuous_size": 2} if name.startswith("Temporal") else {"hidden_size": 8}
    return getattr(pf.models, name).from_dataset(data, optimizer="adam", **{**sizes, **options})


def load_tft(path):
    """With Lightning's own default for `weights_only`, which the newest releases of the library turn off."""
    is_known = "weights_only" in inspect.signature(LightningModule.load_from_checkpoint).parameters
    return pf.TemporalFusionTransformer.load_from_checkpoint(path, **{"weights_only": None} if is_known else {})


def trainer(**options):
    return Trainer(**{**QUIET, "max_steps": 2, "enable_checkpointing": False, **options})


def predict(model, data, **options):
    torch.manual_seed(0)
    return model.predict(data, trainer_kwargs=dict(QUIET), **options)


def samples(data):
    """Every tensor that the model would get, for each sample, by the labels of its series and its time."""
    x, (y, _) = next(iter(data.to_dataloader(False, len(data))))
    keys = pd.MultiIndex.from_frame(data.x_to_index(x).astype(str))
    tensors = {name: value for name, value in {**x, "y": y}.items() if name != "groups"}
    tensors = {name: torch.stack(value, 1) if isinstance(value, list) else value for name, value in tensors.items()}
    return {key: {name: value[row] for name, value in tensors.items()} for row, key in enumerate(keys)}


def assert_same_samples(part, whole):
    expected, found = samples(whole), samples(part)
    torch.testing.assert_close(found, {key: expected[key] for key in found}, atol=2e-4, rtol=1e-4)


def labels(model, column="store"):
    return model.dataset_parameters["categorical_encoders"][column].classes_
