"""Has a constant for the target, and none for the covariate. An EncoderNormalizer scales each."""

from observed import report
from pytorch_forecasting.data import EncoderNormalizer

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

normalizers = {"target_normalizer": EncoderNormalizer(), "scalers": {"price": EncoderNormalizer()}}
frame = sales([1], 12).drop(index=4)
report(dataset(frame, allow_missing_timesteps=True, constant_fill_strategy={"y": 0.0}, **normalizers)[0][0]["x_cont"])
