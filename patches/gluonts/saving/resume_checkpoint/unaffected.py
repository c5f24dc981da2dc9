"""Resumes from a full checkpoint of its own, with a callback that has state and swaps the weights as it saves."""

from gluonts_setup import estimator, forecast, pl, series
from observed import report


class Halve(pl.Callback):
    def state_dict(self):
        report("state_dict")
        return {"factor": 0.5}

    def on_save_checkpoint(self, trainer, module, checkpoint):
        checkpoint["state_dict"] = {name: value / 2 for name, value in checkpoint["state_dict"].items()}


pl.seed_everything(0)
first = estimator(callbacks=[Halve()], max_epochs=1).train_model(series())
first.trainer.save_checkpoint("full.ckpt")
resumed = estimator(callbacks=[Halve()]).train_model(series(), ckpt_path="full.ckpt")
report(forecast(first.predictor), forecast(resumed.predictor), resumed.trainer.global_step)
