"""A callback has state, and swaps in other weights whenever it is asked to save."""

from gluonts_setup import estimator, forecast, pl, series
from observed import report


class Halve(pl.Callback):
    def state_dict(self):
        report("state_dict")
        return {"factor": 0.5}

    def on_save_checkpoint(self, trainer, module, checkpoint):
        checkpoint["state_dict"] = {name: value / 2 for name, value in checkpoint["state_dict"].items()}


pl.seed_everything(0)
report(forecast(estimator(callbacks=[Halve()]).train(series())))
