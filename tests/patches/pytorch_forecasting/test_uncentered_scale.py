"""Patches: pytorch_forecasting.uncentered_scale
Needs: pytorch-forecasting>=1.1,<1.5
"""

import pickle

import pandas as pd
import pytest
import torch
from pytorch_forecasting.data import EncoderNormalizer, TorchNormalizer
from support.forecasting import dataset, sales, tft
from support.retraining import NeedsItsPatch, Retraining


class TestUncenteredScale(NeedsItsPatch):
    patch = "pytorch_forecasting.uncentered_scale"

    def build(self, has_bug=True):
        frame = sales([0])
        frame["y"] *= -1 if has_bug else 1
        data = dataset(frame, target_normalizer=EncoderNormalizer(center=False))
        return frame, data, tft(data)


class TestOneScaleForAll(Retraining):
    patch = TestUncenteredScale.patch
    is_needed = True

    def build(self, has_bug=True):
        frame = sales([0])
        frame["y"] *= -1 if has_bug else 1
        data = dataset(frame, target_normalizer=TorchNormalizer(center=False))
        return frame, data, tft(data)


@pytest.mark.parametrize("method", ["standard", "robust"])
def test_only_an_unusable_mean_gives_way(patched, method):
    rows = torch.tensor([[1.0, 2, 3], [-1, -2, -3], [-1, 0, 1], [-5, -5, -5]])
    spread = 1 if method == "standard" else 0.5
    scales = TorchNormalizer(method, center=False).fit(rows).scale_
    torch.testing.assert_close(scales, torch.tensor([2.0, spread, spread, 5]))


@pytest.mark.parametrize(("zeros", "is_needed"), [(7, False), (8, True)])
def test_zeros_bring_a_need_only_if_they_can_fill_a_sample(patched, zeros, is_needed):
    frame = sales([0, 1])
    frame.loc[10 : 9 + zeros, "y"] = frame.loc[26:33, "y"] = 0  # the second stretch spans the two series
    data = dataset(frame, target_normalizer=EncoderNormalizer(center=False))
    assert (b"compatshim" in pickle.dumps(tft(data))) == is_needed
    assert all(sample["x_cont"].isfinite().all() for sample, _ in map(data.__getitem__, range(len(data))))


@pytest.mark.parametrize(("levels", "is_exact"), [((-5, -9), True), ((-5, 30), True), ((5, -30), False)])
def test_the_scales_of_ranks_merge_into_that_of_all_rows(patched, levels, is_exact):
    from compatshim.patches.pytorch_forecasting.devices.global_embeddings.merging import Share, merge

    parts = [pd.Series([level - 1.0, level, level + 2]) for level in levels]
    merged, found = merge("y", [Share(TorchNormalizer(center=False).fit(part), len(part)) for part in parts])
    assert found == is_exact
    assert not is_exact or merged.scale_ == pytest.approx(TorchNormalizer(center=False).fit(pd.concat(parts)).scale_)
