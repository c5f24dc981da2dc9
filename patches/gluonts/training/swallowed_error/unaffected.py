"""Ends training in the second epoch of three, by asking the trainer to stop and not by an error."""

from gluonts_setup import estimator, forecast, pl, series
from observed import report


def stop_later(trainer, network):
    trainer.should_stop = trainer.current_epoch == 1


pl.seed_everything(0)
stop = pl.callbacks.LambdaCallback(on_train_epoch_start=stop_later)
output = estimator(max_epochs=3, callbacks=[stop]).train_model(series())
report(output.trainer.global_step, forecast(output.predictor))
