"""Forecasts a new store that becomes the NaN class, and a separate dataset whose codes happen to be the model's."""

from observed import report
from pytorch_forecasting.data import NaNLabelEncoder
from pytorch_forecasting_setup import QUIET, dataset, sales, tft

old = dataset("ab", categorical_encoders={"store": NaNLabelEncoder(add_nan=True)})
separate = dataset("a", categorical_encoders={"store": NaNLabelEncoder(add_nan=True)})
model = tft(old)
for data in (old.from_dataset(old, sales("bx")), separate):
    report(model.predict(data, trainer_kwargs=dict(QUIET)))
