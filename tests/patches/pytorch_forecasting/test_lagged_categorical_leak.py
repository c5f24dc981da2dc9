"""Patches: pytorch_forecasting.lagged_categorical_leak
Needs: pytorch-forecasting>=1.1,<1.3
"""

from support.forecasting import dataset, sales, tft
from support.retraining import Retraining


class TestLaggedCategoricalLeak(Retraining):
    patch = "pytorch_forecasting.lagged_categorical_leak"

    def build(self, has_bug=True):
        frame, lag = sales([0]).assign(sky=["sun", "rain"] * 15), 1 if has_bug else 4
        data = dataset(frame, time_varying_unknown_categoricals=["sky"], lags={"sky": [lag]})
        sizes = dict.fromkeys(["store", "sky", f"sky_lagged_by_{lag}"], (2, 2))
        return frame, data, tft(data, embedding_sizes=sizes)
