"""Patches: pytorch_forecasting.truncated_reals
Needs: pytorch-forecasting>=1.3,<1.5
"""

from support.forecasting import build, dataset, sales
from support.retraining import NeedsItsPatch


class TestTruncatedReals(NeedsItsPatch):
    patch = "pytorch_forecasting.truncated_reals"

    def build(self, has_bug=True):
        frame, unscaled = sales([0]), {"t": None} if has_bug else {}
        data = dataset(frame, time_varying_known_reals=["t", "price"], scalers=unscaled)
        return frame, data, build("DecoderMLP", data)
