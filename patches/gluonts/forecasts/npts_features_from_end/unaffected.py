"""Gives NPTS features that end with the horizon, some only for the context, and some that it ignores."""

import numpy as np
import pandas as pd
from gluonts.model.npts import NPTSPredictor
from observed import report

np.random.seed(0)
for steps, is_seasonal in [(11, True), (7, True), (8, False), (20, False)]:
    entry = {"start": pd.Period("2021", "D"), "target": np.arange(8.0), "feat_dynamic_real": [np.arange(steps) % 2]}
    settings = {"freq": "D", "prediction_length": 3, "context_length": 4, "use_seasonal_model": is_seasonal}
    report(next(NPTSPredictor.from_hyperparameters(**settings).predict(dataset=[entry], num_samples=5)).samples)
