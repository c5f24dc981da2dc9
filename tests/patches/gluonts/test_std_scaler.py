"""Patches: gluonts.std_scaler_overflow
Needs: gluonts>=0.14,<0.17
"""

import pytest
import torch
from gluonts.torch.scaler import StdScaler

import compatshim

ORDINARY, WEIGHTS = torch.tensor([[1.0, 5.0]]), torch.ones(1, 2)


class Counting(torch.overrides.TorchFunctionMode):
    calls = 0

    def __torch_function__(self, function, types, args=(), kwargs=None):
        self.calls += 1
        return function(*args, **(kwargs or {}))


def test_ordinary_values_are_scaled_once():
    def calls():
        with Counting() as counter:
            StdScaler(keepdim=True)(ORDINARY, WEIGHTS)
        return counter.calls

    unpatched = calls()
    with compatshim.applied(strict=True):
        assert calls() <= unpatched + 5


@pytest.mark.parametrize("transform", [torch.vmap, lambda scale: torch.jit.trace(scale, (ORDINARY, WEIGHTS))])
def test_a_transformed_scaler_still_avoids_the_overflow(transform, patched):
    scale = transform(lambda data, weights: StdScaler(keepdim=True)(data, weights)[2])
    assert scale(ORDINARY * 1e20, WEIGHTS).item() == pytest.approx(2e20)
