"""Recognising darts' Lightning modules."""

from typing import Any

LIGHTNING = "pytorch_lightning"


def is_darts_module(cls: type[Any]) -> bool:
    return any(base.__name__ == "PLForecastingModule" and base.__module__.startswith("darts.") for base in cls.__mro__)
