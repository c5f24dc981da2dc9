"""Train with an objective that XGBoost doesn't have."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
import pandas as pd

if not (find_spec("xgboost") and find_spec("sklearn")):
    skip("needs xgboost and scikit-learn")
from gluonts.ext.rotbaum import TreePredictor

if __name__ == "__main__":  # training starts processes
    data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(12.0)}]
    told = ""
    try:
        TreePredictor("D", 1, max_n_datapts=50, model_params={"objective": "misspelt", "n_jobs": 1}).train(data)
    except ValueError as error:
        told = str(error)
    require("misspelt" in told, f"training ended as if it had succeeded {told}")
