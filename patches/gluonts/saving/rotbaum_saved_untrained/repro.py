"""Save a predictor that was trained with a category, load it, and compare the forecasts."""

from compatshim.kit.repro import require, skip
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
import sys
import numpy as np
import pandas as pd
from gluonts.model import Predictor
from packaging.version import Version

if not (find_spec("xgboost") and find_spec("sklearn")):
    skip("needs xgboost and scikit-learn")
if Version(version("gluonts")) < Version("0.14.3"):
    skip("this release saves no models at all: see gluonts.rotbaum_save")
from gluonts.ext.rotbaum import TreePredictor

if __name__ == "__main__":  # training starts processes
    data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(12.0), "feat_static_cat": [0]}]
    small = {"n_estimators": 2, "n_jobs": 1}
    trained = TreePredictor("D", 1, max_n_datapts=50, one_hot_encode=True, model_params=small).train(data)
    with TemporaryDirectory() as folder:
        trained.serialize(Path(folder))
        loaded = Predictor.deserialize(Path(folder))
    before = next(trained.predict(data)).quantile(0.5)
    try:
        after = next(loaded.predict(data)).quantile(0.5)
    except (AttributeError, TypeError) as error:
        sys.exit(f"the loaded predictor can't forecast: {error}")
    require(before == after, f"the forecast changed from {before} to {after}")
