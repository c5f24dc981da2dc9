"""Trains with Lightning's weight averaging.

Patches: gluonts.resume_checkpoint
Needs: lightning>=2.6 gluonts>=0.14
"""

from gluonts_setup import estimator, forecast, pl, series
from observed import report

pl.seed_everything(0)
report(forecast(estimator(callbacks=[pl.callbacks.WeightAveraging()]).train(series())))
