"""Patches: pytorch_forecasting.scale_of_another_series pytorch_forecasting.fill_scaled_by_first_series
Patches: pytorch_forecasting.lags_across_gaps pytorch_forecasting.lags_at_filled_steps
Patches: pytorch_forecasting.fill_with_encoder_normalizer pytorch_forecasting.multi_target_scales_unscaled
"""

from pytorch_forecasting.data import EncoderNormalizer, GroupNormalizer, NaNLabelEncoder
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
        frame.loc[frame["t"].isin([6, 7]), "y"] = 5.0  # so the missing step's own lag is right
        data = dataset(frame, target_normalizer=by_store(), allow_missing_timesteps=True, lags={"y": [2]})
        return frame, data, tft(data)


class Briefly(NeedsItsPatch):
    """Leaves out what only tests the shared Correction once more."""

    test_a_checkpoint_names_no_code_of_ours = None
    test_a_model_that_the_bug_missed_is_as_before_and_loads_anywhere = None
    test_an_old_model_gets_its_own_inputs_from_a_hooks_loader = None
    test_an_old_model_is_fine_tuned_as_before = None
    test_a_new_model_keeps_its_forecast_or_is_refused = None
    test_loading_old_weights_keeps_the_optimizer_and_the_settings = None


class TestLagsAtFilledSteps(Briefly):
    patch = "pytorch_forecasting.lags_at_filled_steps"

    def build(self, has_bug=True):
        frame = sales(range(2), 14).query("t != 9" if has_bug else "t >= 0")
        data = dataset(frame, target_normalizer=by_store(), allow_missing_timesteps=True, lags={"y": [1]})
        return frame, data, tft(data)


class TestFillWithEncoderNormalizer(Briefly):
    patch = "pytorch_forecasting.fill_with_encoder_normalizer"

    def build(self, has_bug=True):
        frame, fills = sales(range(2), 12).query("t != 6"), {"price": 3.0} if has_bug else {}
        scalers = {"price": _ScalesAsFitted().fit(frame["price"])}
        data = dataset(frame, scalers=scalers, allow_missing_timesteps=True, constant_fill_strategy=fills)
        return frame, data, tft(data)


class _ScalesAsFitted(EncoderNormalizer):
    """With the bug, the constant otherwise depends on which sample was read last."""

    def fit(self, y):
        return self if hasattr(self, "center_") else super().fit(y)


class TestMultiTargetScalesUnscaled(Briefly):
    patch = "pytorch_forecasting.multi_target_scales_unscaled"

    def build(self, has_bug=True):
        frame = sales(range(2), 13).assign(z=lambda rows: rows["y"] * 2)
        normalizers = [EncoderNormalizer(), by_store()]
        data = dataset(frame, target=["y", "z"], target_normalizer=normalizers, add_target_scales=has_bug)
        return frame, data, tft(data)
