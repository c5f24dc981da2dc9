"""The parameters of two targets are those of the first, followed by those of the second."""

from compatshim.kit.repro import require
import darts.models.forecasting.pl_forecasting_module  # noqa: F401
import torch
from darts.utils.likelihood_models import NegativeBinomialLikelihood

output = torch.arange(4.0).reshape(1, 1, 2, 2)
predict = NegativeBinomialLikelihood().predict_likelihood_parameters
apart = torch.cat([predict(output[:, :, [target]]) for target in (0, 1)], dim=-1)
require(torch.allclose(predict(output), apart), "the parameters are in the wrong order")
