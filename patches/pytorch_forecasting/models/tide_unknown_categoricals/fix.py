"""Gives TiDE's network the same covariates in the horizon as before it, with zeros for those that are unknown."""

from __future__ import annotations

import functools
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _with_zeros(original: Any) -> Any:
    @functools.wraps(original)
    def forward(self: Any, x: Any) -> Any:
        past, known = [name for name in self.encoder_variables if name not in self.target_names], self.decoder_variables
        if not set(known) < set(past):
            return original(self, x)
        BUG.strikes()
        features = self.extract_features(x, self.embeddings, period="decoder")
        future = torch.cat([features[name] if name in known else torch.zeros_like(features[name]) for name in past], 2)

        def network(inputs: Any) -> Any:
            return self.model((inputs[0], future, inputs[2]))

        return original(stand_in(self, model=network, to_network_output=self.to_network_output), x)

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(model := patcher.expect(module, "TiDEModel"), "forward", ["x"])
    patcher.replace(model, "forward", _with_zeros)
