"""Forecast sales that follow promotions, whose calendar goes one day beyond the horizon."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.model.npts import NPTSPredictor

promotions = np.array([1.0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0])
entry = {"start": pd.Period("2021-01-01", "D"), "target": 9 * promotions[:8], "feat_dynamic_real": promotions[None]}
predictor = NPTSPredictor.from_hyperparameters(freq="D", prediction_length=3, use_default_time_features=False)
(forecast,) = predictor.predict([entry])
require(forecast.mean.tolist() == [0, 9, 0], f"the sale is forecast on the wrong day: {forecast.mean}")
