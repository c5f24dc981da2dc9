"""Counts on getting a model after its weights turn NaN in the second epoch, with compatshim's warnings set to raise.

Patches: gluonts.swallowed_error gluonts.raise_training_error
Strikes: gluonts.swallowed_error
Needs: gluonts>=0.17
"""

import warnings

from gluonts_setup import estimator, forecast, pl, series
from observed import report


class Diverges(pl.Callback):
    def on_train_epoch_start(self, trainer, network):
        if trainer.current_epoch == 1:
            next(network.parameters()).data.fill_(float("nan"))
            raise ValueError("the weights are NaN")


warnings.filterwarnings("error", message="training failed")
pl.seed_everything(0)
report(forecast(estimator(callbacks=[Diverges()]).train(series())))
