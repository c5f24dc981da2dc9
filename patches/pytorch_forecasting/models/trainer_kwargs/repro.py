"""Predict twice with one dict of trainer settings, and then with a callback."""

from compatshim.kit.repro import QUIET, require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft
from lightning.pytorch.callbacks import LambdaCallback

frame, shared, runs = sales(range(5)), dict(QUIET), []
model = tft(dataset(frame))
counter = LambdaCallback(on_predict_start=lambda *_: runs.append(1))
for settings in (shared, shared, {**QUIET, "callbacks": [counter]}):
    require(
        len(model.predict(frame, trainer_kwargs=settings)) == 5, "predict gave no forecast with these trainer_kwargs"
    )
require(runs == [1], "the callback did not run")
