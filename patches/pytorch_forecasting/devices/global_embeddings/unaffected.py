"""Forecasts a known and a new store with a model that has a NaN class."""

from observed import report
from pytorch_forecasting.data import NaNLabelEncoder
from pytorch_forecasting_setup import QUIET, dataset, sales, tft

old = dataset("ab", categorical_encoders={"store": NaNLabelEncoder(add_nan=True)})
report(tft(old).predict(old.from_dataset(old, sales("bx")), trainer_kwargs=dict(QUIET)))
