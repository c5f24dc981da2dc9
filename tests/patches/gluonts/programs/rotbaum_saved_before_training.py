"""Saves a TreePredictor before training it, and forecasts a long series and one so short that it is used whole.

Patches: gluonts.rotbaum_item_id gluonts.rotbaum_save gluonts.rotbaum_short_series
Needs: gluonts==0.14.0 xgboost
"""

from pathlib import Path

import numpy as np
import pandas as pd
from gluonts.ext.rotbaum import TreePredictor
from observed import report

data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(length)} for length in (12.0, 2.0)]
TreePredictor("D", 1, context_length=4, model_params={"n_estimators": 2, "n_jobs": 1}).serialize(path=Path())
for forecast in TreePredictor.deserialize(Path()).train(data).predict(iter(data), 5):
    report(forecast.item_id, forecast.featurized_data, forecast.quantile(0.5))
