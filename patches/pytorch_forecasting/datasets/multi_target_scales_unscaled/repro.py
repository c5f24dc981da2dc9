"""Add the scales of y as inputs, once as the only target and once beside another."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting.data import EncoderNormalizer

frame = sales([0, 100], 12).assign(z=lambda table: table["price"] + 5)
alone = dataset(frame, target_normalizer=EncoderNormalizer(), add_target_scales=True)
normalizers = [EncoderNormalizer(), EncoderNormalizer()]
beside = dataset(frame, target=["y", "z"], target_normalizer=normalizers, add_target_scales=True)
expected, found = (data[0][0]["x_cont"][0, data.reals.index("y_center")] for data in (alone, beside))
require(abs(found - expected) < 1e-4, f"the scaled centre of y is {found}, and alone {expected}")
