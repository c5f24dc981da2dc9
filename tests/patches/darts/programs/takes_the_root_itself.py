"""Samples from a Gaussian with a subclass that turns the variance into a deviation itself.

Patches: darts.gaussian_sample_spread darts.catboost_gaussian_points
"""

import sys
from types import SimpleNamespace

import darts.models.forecasting.linear_regression_model  # noqa: F401
import numpy as np
from observed import report

output = np.full((1, 5, 2), 4.0)
regression_model = sys.modules.get("darts.models.forecasting.regression_model")
if hasattr(regression_model, "_LikelihoodMixin"):

    class RootedModel(regression_model._LikelihoodMixin):
        _rng, pred_dim = np.random.default_rng(0), 1

        def _sampling_normal(self, model_output):
            return super()._sampling_normal(model_output ** [1, 0.5])

    report(RootedModel()._sampling_normal(output))
else:
    from darts.utils.likelihood_models.sklearn import GaussianLikelihood

    class Rooted(GaussianLikelihood):
        def sample(self, model_output):
            return super().sample(model_output=model_output ** [1, 0.5])

    likelihood = Rooted(n_outputs=1)
    likelihood._rng = np.random.default_rng(0)  # darts 0.35 draws from this, and later releases from NumPy's own
    np.random.seed(0)
    report(likelihood.sample(output))

    likelihood = GaussianLikelihood(n_outputs=1)
    likelihood._rng = np.random.default_rng(0)
    predicts_deviations = SimpleNamespace(model=SimpleNamespace(predict=lambda x: x))
    for count in (5, 1):
        report(likelihood.predict(predicts_deviations, output[0], count, predict_likelihood_parameters=False))
