"""Save and load an ensemble that has a torch model."""

from compatshim.kit.repro import QUIET, require
import os
import tempfile
from compatshim.patches.darts._toy import waves
from darts.models import LinearRegressionModel, NaiveEnsembleModel, NLinearModel

os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # the files are this script's own
network = NLinearModel(4, 1, n_epochs=1, pl_trainer_kwargs=dict(QUIET))
ensemble = NaiveEnsembleModel([network, LinearRegressionModel(lags=2)])
ensemble.fit(waves(1)[0])
with tempfile.TemporaryDirectory() as folder:
    ensemble.save(f"{folder}/ensemble.pkl")
    loaded = NaiveEnsembleModel.load(f"{folder}/ensemble.pkl")
    require(loaded.predict(1) == ensemble.predict(1), "the loaded ensemble forecasts something else")
