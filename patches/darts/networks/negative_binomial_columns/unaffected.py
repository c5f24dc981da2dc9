"""Has one target, whose r and p can come in only one order.

Needs: darts>=0.27
"""

import darts.models.forecasting.pl_forecasting_module  # noqa: F401
import torch
from darts.utils.likelihood_models import NegativeBinomialLikelihood
from observed import report

report(NegativeBinomialLikelihood().predict_likelihood_parameters(torch.arange(4.0).reshape(1, 2, 1, 2)))
