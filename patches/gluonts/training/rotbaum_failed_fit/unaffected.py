"""Trains a TreePredictor whose fits all succeed.

Needs: xgboost scikit-learn
"""

import numpy as np
import pandas as pd
from gluonts.ext.rotbaum import TreePredictor
from observed import report

if __name__ == "__main__":  # training starts processes
    data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(12.0)}]
    predictor = TreePredictor("D", 1, max_n_datapts=50, model_params={"n_estimators": 2, "n_jobs": 1}).train(data)
    report(next(predictor.predict(data)).quantile(0.5))
