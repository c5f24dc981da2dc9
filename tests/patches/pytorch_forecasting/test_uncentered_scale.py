"""Patches: pytorch_forecasting.uncentered_scale
Needs: pytorch-forecasting>=1.1,<1.5
"""

from pytorch_forecasting import EncoderNormalizer
from support.forecasting import dataset, sales, tft
from support.retraining import RetrainingOnInputs


class TestUncenteredScale(RetrainingOnInputs):
    patch = "pytorch_forecasting.uncentered_scale"

    def build(self, has_bug=True):
        frame = sales([0])
        frame["y"] *= -1 if has_bug else 1
        data = dataset(frame, target_normalizer=EncoderNormalizer(center=False))
        return frame, data, tft(data)
