"""Reads one iterator inside another, and one under no_grad, and looks at autograd on the way."""

import torch
from gluonts_setup import estimator, series
from observed import report

maker = estimator()
predictor = maker.create_predictor(maker.create_transformation(), maker.create_lightning_module())
for _ in predictor.predict(series(2)):
    report(len(list(predictor.predict(series(2)))), torch.is_grad_enabled())
with torch.no_grad():
    next(predictor.predict(series(2)))
    report(torch.is_grad_enabled())
report(torch.is_grad_enabled())
