"""Forecasts a known and a new store with a model that has a NaN class.

Patches: pytorch_forecasting.global_embeddings
"""

from _common import QUIET, dataset, sales, tft
from observed import report
from pytorch_forecasting.data import NaNLabelEncoder

old = dataset("ab", categorical_encoders={"store": NaNLabelEncoder(add_nan=True)})
report(tft(old).predict(old.from_dataset(old, sales("bx")), trainer_kwargs=dict(QUIET)))
