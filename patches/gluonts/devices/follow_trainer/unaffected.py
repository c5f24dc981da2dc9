"""Trains on the device that the predictor would go to anyway."""

from gluonts_setup import estimator, forecast, pl, series
from observed import report

pl.seed_everything(0)
predictor = estimator(accelerator="auto", devices=1, max_epochs=1).train(series())
report(next(predictor.prediction_net.parameters()).device, forecast(predictor))
