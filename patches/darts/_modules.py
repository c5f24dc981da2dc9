"""Recognising darts' Lightning modules."""

from typing import Any

from compatshim.kit.classes import descends_from

LIGHTNING = "pytorch_lightning"


def is_darts_module(cls: type[Any]) -> bool:
    return descends_from(cls, "darts", "PLForecastingModule")
