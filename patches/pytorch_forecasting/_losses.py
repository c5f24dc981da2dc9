"""Looks inside a MultiLoss, which has a loss for each target, and a CompositeMetric, which is a sum."""

from __future__ import annotations

from typing import Any

from compatshim.kit.classes import descends_from

from ._base import setting

REGISTERED = "registered_by_compatshim"
"""The submodule that holds a loss's members with weights. It is part of their keys in a `state_dict()`."""


def is_loss(loss: Any, *names: str) -> bool:
    return descends_from(type(loss), "pytorch_forecasting", *names)


def members(loss: Any) -> list[Any]:
    """Empty for a plain loss."""
    return list(setting(loss, "metrics")) if is_loss(loss, "MultiLoss", "CompositeMetric") else []


def by_target(loss: Any) -> list[Any]:
    return members(loss) if is_loss(loss, "MultiLoss") else [loss]


def terms(loss: Any) -> list[Any]:
    """The plain losses in it, at any depth. The first term of a sum makes its forecasts."""
    return [term for each in members(loss) for term in terms(each)] or [loss]


def with_weights(loss: Any) -> list[Any]:
    """Its members that have weights to learn, each once."""
    modules = {id(each): each for each in members(loss) if hasattr(each, "parameters")}
    return [each for each in modules.values() if any(weight.requires_grad for weight in each.parameters())]


def set_members(loss: Any, losses: list[Any]) -> None:
    """Give a MultiLoss other losses."""
    loss.metrics = losses
    if (registered := loss._modules.get(REGISTERED)) is not None:
        loss.add_module(REGISTERED, type(registered)(with_weights(loss)))
