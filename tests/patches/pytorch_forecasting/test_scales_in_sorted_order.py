"""Patches: pytorch_forecasting.scales_in_sorted_order
Needs: pandas<2.2
"""

import pickle

import pytest
import torch
from pytorch_forecasting.data import GroupNormalizer
from support.forecasting import dataset, predict, sales, tft
from support.serving import assert_refused, told_to_retrain, unpatched

pytestmark = pytest.mark.usefixtures("patched")
ID = "pytorch_forecasting.scales_in_sorted_order"
FRAME = sales(range(4), 12).assign(item=(["m"] * 12 + ["n"] * 12) * 2, store=["a"] * 24 + ["b"] * 24)


def built():
    scalers = {"price": GroupNormalizer(groups=["item"])}
    data = dataset(FRAME, group_ids=["store", "item"], scalers=scalers)
    return data, tft(data)


def test_an_old_model_keeps_its_forecast_and_is_refused_a_corrected_dataset():
    with unpatched():
        _, model = built()
        saved, weights, expected = pickle.dumps(model), model.state_dict(), predict(model, FRAME)
    with told_to_retrain(ID):
        assert torch.equal(predict(pickle.loads(saved), FRAME), expected)
    data, new = built()
    assert not torch.equal(predict(new, FRAME), expected)
    new.load_state_dict(weights)
    for old in (pickle.loads(saved), new):
        with pytest.raises(ValueError, match=f"from_parameters.*{ID}$"):
            predict(old, data)


def test_a_new_model_needs_the_patch():
    saved = pickle.dumps(built()[1])
    assert_refused(lambda: pickle.loads(saved), ID, ["absent"])
