"""Compare two runs of forecasts, series by series."""

from compatshim.kit.repro import require
import torch
from compatshim.patches.gluonts._toy import DATA, estimator

maker = estimator()
predictor = maker.create_predictor(maker.create_transformation(), maker.create_lightning_module())
first, second = predictor.predict(DATA), predictor.predict(DATA)
pairs = list(zip(first, second))
del first, second
require(len(pairs) == len(DATA) and torch.is_grad_enabled(), "autograd is still off")
