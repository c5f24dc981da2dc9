"""Gives the TFT its constraints in the correct spelling, and in both spellings.

It also scales an integer target in the one way that works.

Patches: pytorch_forecasting.monotone_constraints pytorch_forecasting.integer_target_encoder_normalizer
Needs: pytorch-forecasting>=1.3,<1.6
"""

import torch
from lightning.pytorch import Trainer
from observed import report
from pytorch_forecasting import EncoderNormalizer
from pytorch_forecasting_setup import QUIET, dataset, sales, tft


def train(**constraints):
    data = dataset()
    model = tft(data, **constraints)
    Trainer(**QUIET, max_steps=1).fit(model, data.to_dataloader(False, 8))
    report(model, model.hparams.monotone_constraints)


torch.backends.cudnn.enabled = False
for old in ({}, {"t": -1}):
    train(monotone_constraints={"t": 1}, monotone_constaints=old)

base, logarithms = dataset(), EncoderNormalizer(transformation="log1p")
report(base.from_dataset(base, sales().eval("y = t % 7"), target_normalizer=logarithms)[0])
