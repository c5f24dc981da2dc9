"""Works around the lost callbacks by setting them again, so that they carry their state on."""

from gluonts_setup import estimator, pl, series
from observed import report


class Count(pl.Callback):
    def __init__(self):
        self.epochs = 0

    def on_train_epoch_end(self, trainer, module):
        self.epochs += 1


pl.seed_everything(0)
reused, count = estimator(), Count()
for _ in range(2):
    reused.trainer_kwargs["callbacks"] = [count]
    reused.train(series())
report(count.epochs)
