"""Forecast a series of three steps, with a context of four."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
import pandas as pd

if not (find_spec("xgboost") and find_spec("sklearn")):
    skip("needs xgboost and scikit-learn")
from gluonts.ext.rotbaum import TreePredictor

if __name__ == "__main__":  # training starts processes
    start = pd.Period("2021-01-01", "D")
    long, short = (
        {"start": start, "target": values, "past_feat_dynamic_real": 2 * values[None]}
        for values in (np.arange(12.0), np.full(3, 5.0))
    )
    small = {"n_estimators": 2, "n_jobs": 1}
    predictor = TreePredictor("D", 1, context_length=4, use_past_feat_dynamic_real=True, model_params=small)
    (forecast,) = predictor.train([long]).predict([short])
    require(np.isfinite(forecast.quantile(0.5)), "there is no forecast")
    # Each block has the centred values, and then their mean, deviation and number.
    expected = [None, 0, 0, 0, 5, 0, 3, None, 0, 0, 0, 10, 0, 3]
    require(forecast.featurized_data == [expected], f"the features are {forecast.featurized_data}")
