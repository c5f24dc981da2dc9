"""Patches: pytorch_forecasting.scale_of_another_series pytorch_forecasting.fill_scaled_by_first_series
Patches: pytorch_forecasting.lags_across_gaps
"""

from pytorch_forecasting.data import GroupNormalizer, NaNLabelEncoder
from support.forecasting import dataset, sales, tft
from support.retraining import NeedsItsPatch


def by_store():
    return GroupNormalizer(groups=["store"])


class TestScaleOfAnotherSeries(NeedsItsPatch):
    patch = "pytorch_forecasting.scale_of_another_series"

    def build(self, has_bug=True):
        frame, encoders = sales(range(2), 14), {"store": NaNLabelEncoder(add_nan=has_bug)}
        data = dataset(frame, target_normalizer=by_store(), categorical_encoders=encoders)
        return frame, data, tft(data)


class TestFillScaledByFirstSeries(NeedsItsPatch):
    patch = "pytorch_forecasting.fill_scaled_by_first_series"

    def build(self, has_bug=True):
        frame, fills = sales(range(2), 14).query("t != 6"), {"y": 0.0} if has_bug else {}
        data = dataset(frame, target_normalizer=by_store(), allow_missing_timesteps=True, constant_fill_strategy=fills)
        return frame, data, tft(data)


class TestLagsAcrossGaps(NeedsItsPatch):
    patch = "pytorch_forecasting.lags_across_gaps"

    def build(self, has_bug=True):
        frame = sales(range(2), 18).query("t != 9" if has_bug else "t >= 0")
        data = dataset(frame, target_normalizer=by_store(), allow_missing_timesteps=True, lags={"y": [2]})
        return frame, data, tft(data)
