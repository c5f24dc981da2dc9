"""Patches: pytorch_forecasting.long_lags_unknown
Needs: pytorch-forecasting>=1.3,<1.5
"""

from support.forecasting import dataset, sales, tft
from support.retraining import Retraining


class TestLongLagsUnknown(Retraining):
    patch = "pytorch_forecasting.long_lags_unknown"

    def build(self, has_bug=True):
        frame = sales([0])
        data = dataset(frame, lags={"y": [4 if has_bug else 3]})
        return frame, data, tft(data)
