"""Predicts twice, each time with a new copy of its trainer settings."""

from observed import report
from pytorch_forecasting_setup import QUIET

from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

data = dataset(sales([0]), predict_mode=True)
model = tft(data)
for _ in range(2):
    report(model.predict(data, trainer_kwargs=dict(QUIET)))
