"""Patches: pytorch_forecasting.lagged_categorical_ignored
Needs: pytorch-forecasting>=1.1
"""

from support.forecasting import build, dataset, sales
from support.retraining import Retraining


class TestLaggedCategoricalIgnored(Retraining):
    patch = "pytorch_forecasting.lagged_categorical_ignored"

    def build(self, has_bug=True):
        frame = sales([0]).assign(offer=["a", "b"] * 15)
        data = dataset(frame, time_varying_known_categoricals=["offer"], lags={"offer": [1]} if has_bug else {"y": [4]})
        return frame, data, build("RecurrentNetwork", data)
