"""Fails in the first epoch, before there is a checkpoint, so GluonTS raises the error itself."""

from gluonts_setup import estimator, pl, series
from observed import report


def fail(trainer, network):
    raise OSError("the disk is full")


try:
    estimator(callbacks=[pl.callbacks.LambdaCallback(on_train_epoch_start=fail)]).train(series())
except OSError as error:
    report(str(error), getattr(error, "__notes__", None))
