"""Uses subclasses that mend the likelihoods themselves, and one target.

Patches: darts.likelihood_first_sample darts.negative_binomial_columns
Needs: darts>=0.30
"""

import darts.models.forecasting.pl_forecasting_module  # noqa: F401
import torch
from darts.utils.likelihood_models import ExponentialLikelihood, NegativeBinomialLikelihood
from observed import report


class WholeBatch(ExponentialLikelihood):
    def _distr_from_params(self, params):
        return super()._distr_from_params(params if isinstance(params, tuple) else (params,))


class Reordered(NegativeBinomialLikelihood):
    def predict_likelihood_parameters(self, model_output):
        return super().predict_likelihood_parameters(model_output)[..., [0, 2, 1, 3]]


class Renamed(NegativeBinomialLikelihood):
    def component_names(self, *args, **kwargs):
        return ["a_r", "b_r", "a_p", "b_p"]


output = torch.arange(8.0).reshape(2, 1, 2, 2)
report(WholeBatch().compute_loss(output[..., :1], torch.ones(2, 1, 2), None))
report(Reordered().predict_likelihood_parameters(output), Renamed().predict_likelihood_parameters(output))
report(NegativeBinomialLikelihood().predict_likelihood_parameters(model_output=output[:, :, :1]))
