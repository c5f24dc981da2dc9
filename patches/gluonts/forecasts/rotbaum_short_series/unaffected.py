"""Forecasts a series as long as the context, and one so short that GluonTS uses it whole.

Needs: gluonts>=0.14,<0.14.3 xgboost
"""

import numpy as np
import pandas as pd
from gluonts.ext.rotbaum import TreePredictor
from observed import report

long, *short = ({"start": pd.Period("2021-01-01", "D"), "target": np.arange(length)} for length in (12.0, 4.0, 2.0))
predictor = TreePredictor("D", 1, context_length=4, model_params={"n_estimators": 2, "n_jobs": 1}).train([long])
report([(forecast.featurized_data, forecast.quantile(0.5)) for forecast in predictor.predict(short)])
