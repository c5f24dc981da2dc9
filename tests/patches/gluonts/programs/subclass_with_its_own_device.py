"""A subclass takes a device among its keyword arguments, and gives it a meaning of its own.

Patches: gluonts.predictor_device
"""

from gluonts.torch import SimpleFeedForwardEstimator
from gluonts_setup import estimator, forecast, pl, series
from observed import report


class Mine(SimpleFeedForwardEstimator):
    def create_predictor(self, transformation, module, **options):
        report(options)
        return super().create_predictor(transformation, module)


pl.seed_everything(0)
model = estimator(Mine)
output = model.train_model(series())
report(forecast(model.create_predictor(output.transformation, output.trained_net, device="the best one")))
