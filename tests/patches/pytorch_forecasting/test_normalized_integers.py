"""Patches: pytorch_forecasting.normalized_integers
Needs: pytorch-forecasting>=1.1,<1.5
"""

from pytorch_forecasting import GroupNormalizer
from support.forecasting import dataset, sales, tft
from support.retraining import RetrainingOnInputs


class TestNormalizedIntegers(RetrainingOnInputs):
    patch = "pytorch_forecasting.normalized_integers"

    def build(self, has_bug=True):
        frame = sales([0])
        frame["y"] = frame["t"] % (7 if has_bug else 7.0)
        data = dataset(frame, target_normalizer=GroupNormalizer(groups=["store"]))
        return frame, data, tft(data)
