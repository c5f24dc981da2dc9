"""Runs NHiTS as if it had no statics, and hands them to its network directly."""

from __future__ import annotations

import functools
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._modules import defined_in
from .._view import View

BUG = Bug(__name__)


def _with_statics(original: Any) -> Any:
    @functools.wraps(original)
    def forward(self: Any, x: Any) -> Any:
        size = "encoder_covariate_size" if hasattr(type(self), "encoder_covariate_size") else "covariate_size"  # in 1.0
        if not self.static_variables or getattr(self, size):
            return original(self, x)
        BUG.strikes()
        features = self.extract_features(x, self.embeddings, period="encoder")
        statics = torch.cat([features[name][:, 0] for name in self.static_variables], dim=1)
        return original(View(self, static_size=0, model=lambda *inputs: self.model(*inputs[:-1], statics)), x)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (model := defined_in(module, patcher, "NHiTS")) is not None:
        patcher.expect(model, "forward", ["x"])
        patcher.replace(model, "forward", _with_statics)
