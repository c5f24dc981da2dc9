"""Patches: pytorch_forecasting.normalized_integers
Needs: pytorch-forecasting>=1.1,<1.5
"""

import pickle

import torch
from pytorch_forecasting.data import GroupNormalizer, MultiNormalizer, TorchNormalizer
from support.forecasting import dataset, predict, sales, tft
from support.retraining import NeedsItsPatch
from support.serving import unpatched


class TestNormalizedIntegers(NeedsItsPatch):
    patch = "pytorch_forecasting.normalized_integers"

    def build(self, has_bug=True):
        frame = sales([0])
        frame["y"] = frame["t"] % (7 if has_bug else 7.0)
        data = dataset(frame, target_normalizer=GroupNormalizer(groups=["store"]))
        return frame, data, tft(data)

    def test_bare_weights_that_were_trained_on_floats_get_floats_from_integers(self):
        floats, _, model = self.build(has_bug=False)
        model.load_state_dict(dict(model.state_dict()))
        assert torch.equal(predict(model, floats.astype({"y": int})), predict(model, floats))


class TestIntegerFill(NeedsItsPatch):
    patch = TestNormalizedIntegers.patch

    def build(self, has_bug=True):
        frame = sales([0]).drop([20, 22])
        gaps = {"allow_missing_timesteps": True, "constant_fill_strategy": {"y": 0 if has_bug else 0.0}}
        data = dataset(frame, target_normalizer=GroupNormalizer(groups=["store"]), **gaps)
        return frame, data, tft(data)


def test_an_integer_target_beside_a_float_one_needs_nothing(patched):
    frame = sales([0]).assign(z=lambda rows: rows["t"] % 7)
    normalizer = MultiNormalizer([GroupNormalizer(groups=["store"]) for _ in "yz"])
    data = dataset(frame, target=["y", "z"], time_varying_unknown_reals=["y", "z"], target_normalizer=normalizer)
    assert b"compatshim" not in pickle.dumps(data)


def test_an_old_model_keeps_its_forecast_where_two_bugs_meet(patched):
    def data():
        frame = sales([0]).assign(y=lambda rows: -(rows["t"] % 7) - 1)
        return dataset(frame, target_normalizer=TorchNormalizer(center=False))

    with unpatched():
        expected = predict(model := tft(data()), data())
    torch.testing.assert_close(predict(model, data()), expected)
