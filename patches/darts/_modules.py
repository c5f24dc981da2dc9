"""Recognising darts' Lightning modules and loaders."""

from typing import Any

from compatshim.kit.classes import descends_from

LIGHTNING = "pytorch_lightning"
LOADERS = ("load", "load_from_checkpoint", "load_weights_from_checkpoint")
"""The methods of TorchForecastingModel that call torch.load."""


def is_darts_module(cls: type[Any]) -> bool:
    return descends_from(cls, "darts", "PLForecastingModule")
