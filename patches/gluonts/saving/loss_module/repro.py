"""Score a forecast with the loss that Lag-Llama uses, and reload that loss as its checkpoint does."""

import math
import pickle

from compatshim.kit.repro import require
import torch
from gluonts.torch.modules.loss import NegativeLogLikelihood

loss = pickle.loads(pickle.dumps(NegativeLogLikelihood(beta=0.5)))
found = loss(torch.distributions.Normal(0.0, 2.0), torch.tensor(0.0)).item()
require(math.isclose(found, 2 * math.log(2 * math.sqrt(2 * math.pi)), rel_tol=1e-6), f"the loss is {found}")
