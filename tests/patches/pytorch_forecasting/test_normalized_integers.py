"""Patches: pytorch_forecasting.normalized_integers
Needs: pytorch-forecasting>=1.1,<1.5
"""

import torch
from pytorch_forecasting.data import GroupNormalizer
from support.forecasting import dataset, predict, sales, tft
from support.retraining import NeedsItsPatch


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
