"""Forecasts a series that has no item_id.

Needs: gluonts>=0.14,<0.14.1 xgboost
"""

import numpy as np
import pandas as pd
from gluonts.ext.rotbaum import TreePredictor
from observed import report

data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(12.0)}]
predictor = TreePredictor("D", 1, model_params={"n_estimators": 2, "n_jobs": 1}).train(data)
report([(forecast.item_id, forecast.quantile(0.5)) for forecast in predictor.predict(data)])
