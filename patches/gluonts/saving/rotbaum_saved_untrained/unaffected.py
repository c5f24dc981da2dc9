"""Saves a TreePredictor before it is trained, and trains the one that it loads.

Needs: gluonts>=0.14.3 xgboost scikit-learn
"""

from pathlib import Path

import numpy as np
import pandas as pd
from gluonts.ext.rotbaum import TreePredictor
from observed import report

if __name__ == "__main__":  # training starts processes
    data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(12.0)}]
    TreePredictor("D", 1, max_n_datapts=50, model_params={"n_estimators": 2, "n_jobs": 1}).serialize(Path())
    report(next(TreePredictor.deserialize(Path()).train(data).predict(data)).quantile(0.5))
