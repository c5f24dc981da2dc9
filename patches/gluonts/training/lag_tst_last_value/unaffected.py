"""Builds and saves a LagTST that is given lag 0, and one that is meant to see only last week."""

from pathlib import Path

import torch
from gluonts.torch.model.lag_tst import LagTSTEstimator
from observed import report

torch.manual_seed(0)
for lags in ([0, 1], [7]):
    estimator = LagTSTEstimator("D", 1, 3, d_model=4, nhead=1, dim_feedforward=4, lags_seq=lags)
    network = estimator.create_lightning_module()
    network.load_state_dict(network.state_dict())
    estimator.create_predictor(estimator.create_transformation(), network).serialize(Path())
    report(network, network.model.lags_seq)
