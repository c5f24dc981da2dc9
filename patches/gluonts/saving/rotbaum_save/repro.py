"""Save a trained predictor, load it, and compare the forecasts."""

from compatshim.kit.repro import require, skip
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
import numpy as np
import pandas as pd
from gluonts.model import Predictor
from packaging.version import Version

if not (find_spec("xgboost") and find_spec("sklearn")):
    skip("needs xgboost and scikit-learn")
if Version(version("gluonts")) >= Version("0.15"):
    skip("upstream took its fix back: see gluonts.rotbaum_saved_untrained")
from gluonts.ext.rotbaum import TreePredictor

if __name__ == "__main__":  # training starts processes
    data = [{"start": pd.Period("2021-01-01", "D"), "target": np.arange(12.0)}]
    trained = TreePredictor("D", 1, model_params={"n_estimators": 2, "n_jobs": 1}).train(data)
    with TemporaryDirectory() as folder:
        trained.serialize(Path(folder))
        loaded = Predictor.deserialize(Path(folder))
    require(loaded.model_list, "the trained models were not saved")
    before, after = (next(predictor.predict(data)).quantile(0.5) for predictor in (trained, loaded))
    require(before == after, f"the forecast changed from {before} to {after}")
