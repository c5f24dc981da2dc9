"""Trains one estimator twice, as in a rolling backtest. The second data has a larger scale.

Patches: gluonts.keep_callbacks
Needs: gluonts>=0.14
"""

from gluonts_setup import estimator, forecast, pl, series
from observed import report

reused = estimator(max_epochs=4, callbacks=[stop := pl.callbacks.EarlyStopping("train_loss", patience=2)])
pl.seed_everything(0)
report(forecast(reused.train(series())), stop.best_score)
reused.trainer_kwargs["callbacks"] = [pl.callbacks.EarlyStopping("train_loss", patience=2)]
report(forecast(reused.train(series(level=500))), stop.best_score)
