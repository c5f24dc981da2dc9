"""Patches: darts.negative_binomial_columns darts.likelihood_first_sample
Needs: darts>=0.30 darts<0.35
"""

import pytest
import torch
from darts.models import NLinearModel  # noqa: F401
from darts.utils import likelihood_models
from darts.utils.likelihood_models import NegativeBinomialLikelihood
from torch.nn.functional import softplus

OUTPUT = torch.linspace(-1, 2, 48).reshape(4, 2, 3, 2)


class Clamped(NegativeBinomialLikelihood):
    def predict_likelihood_parameters(self, model_output):
        return super().predict_likelihood_parameters(model_output).clamp(max=100)


class Reordered(NegativeBinomialLikelihood):
    def predict_likelihood_parameters(self, model_output):
        return super().predict_likelihood_parameters(model_output)[..., [0, 3, 1, 4, 2, 5]]


class Renamed(NegativeBinomialLikelihood):
    def likelihood_components_names(self, input_series):
        return [f"{name}_{parameter}" for parameter in "rp" for name in input_series.components]


@pytest.mark.parametrize("kind", [NegativeBinomialLikelihood, Clamped, Reordered, Renamed])
def test_each_parameter_is_under_its_name(patched, kind):
    mean, r = softplus(OUTPUT[..., 0]), 1 / softplus(OUTPUT[..., 1])
    expected = torch.stack([r, r / (mean + r)], dim=-2 if kind is Renamed else -1).flatten(-2)
    torch.testing.assert_close(kind().predict_likelihood_parameters(OUTPUT), expected)


@pytest.mark.parametrize("name", ["Bernoulli", "ContinuousBernoulli", "Dirichlet", "Exponential", "HalfNormal"])
def test_the_loss_of_a_batch_is_the_mean_of_its_rows(patched, name):
    likelihood, output = getattr(likelihood_models, f"{name}Likelihood")(), OUTPUT[..., :1]
    target = OUTPUT[..., 1].sin().softmax(-1)
    target = (target > 1 / 3).float() if name == "Bernoulli" else target
    rows = [likelihood.compute_loss(output[row : row + 1], target[row : row + 1], None) for row in range(4)]
    torch.testing.assert_close(likelihood.compute_loss(output, target, None), sum(rows) / 4)
