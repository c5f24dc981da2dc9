"""Patches: pytorch_forecasting.monotone_constraints
Needs: pytorch-forecasting>=1.3,<1.6
"""

import pytest
import torch
from support.forecasting import dataset, sales, tft, trainer

pytestmark = pytest.mark.usefixtures("patched")


def weights(**constraints):
    data = dataset(sales([0]), time_varying_known_reals=["price", "t"])
    model = tft(data, **constraints)
    trainer().fit(model, data.to_dataloader(False, 8))
    return torch.cat([weight.flatten() for weight in model.parameters()])


def test_either_spelling_trains_the_same_with_cudnn_on():
    with torch.backends.cudnn.flags(enabled=False):
        expected = weights(monotone_constraints={"price": 1, "t": -1})
    assert not weights().equal(expected)
    assert weights(monotone_constaints={"price": 1, "t": -1}).equal(expected)
    assert weights(monotone_constraints={"price": 1}, monotone_constaints={"t": -1}).equal(expected)
    assert torch.backends.cudnn.enabled


def test_a_constraint_that_can_have_no_effect_is_refused():
    with pytest.raises(ValueError, match=r"\['y'\].*time_varying_known_reals.*monotone_constraints$"):
        weights(monotone_constaints={"y": 1})
