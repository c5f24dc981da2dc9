"""Trains DeepNPTS without categories, and keeps the predictor by pickling it."""

import pickle

import numpy as np
import torch
from gluonts.torch.model.deep_npts import DeepNPTSEstimator
from gluonts_setup import series
from observed import report

np.random.seed(0)
torch.manual_seed(0)
estimator = DeepNPTSEstimator("D", 2, 4, epochs=1, lr=0.1, batch_size=4, num_batches_per_epoch=2)
predictor = pickle.loads(pickle.dumps(estimator.train(series(1))))
report(list(predictor.prediction_net.parameters()), next(predictor.predict(series(1))).samples)
