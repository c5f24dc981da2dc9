"""Forecast two named series."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
import pandas as pd

if not (find_spec("xgboost") and find_spec("sklearn")):
    skip("needs xgboost and scikit-learn")
from gluonts.ext.rotbaum import TreePredictor

if __name__ == "__main__":  # training starts processes
    data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(12.0), "item_id": name} for name in "ab"]
    predictor = TreePredictor("D", 1, model_params={"n_estimators": 2, "n_jobs": 1}).train(data)
    names = [forecast.item_id for forecast in predictor.predict(data)]
    require(names == ["a", "b"], f"the forecasts are named {names}")
