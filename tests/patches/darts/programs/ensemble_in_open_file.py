"""Saves an ensemble twice into one open file and once by name, and scores series of different lengths with it.

Patches: darts.ensemble_saves_networks darts.load_other_releases
Patches: darts.naive_ensemble_backtest darts.residuals_uneven_series
"""

from pathlib import Path

from darts.metrics import mae, rmse
from darts.models import LinearRegressionModel, NaiveEnsembleModel
from darts_setup import waves
from observed import report

long, short = waves(2)[0], waves(2, 20)[1]
ensemble = NaiveEnsembleModel(
    [LinearRegressionModel(lags=lags, likelihood="quantile", quantiles=[0.5]) for lags in (1, 2)]
)
ensemble.fit(long)
with open("two.pkl", "wb") as file:
    ensemble.save(file)
    ensemble.save(path=file, protocol=4)
ensemble.save(Path("one.pkl"))
with open("two.pkl", "rb") as file:
    copies = [NaiveEnsembleModel.load(file), ensemble.load(path=file), ensemble.load("one.pkl")]
report([copy.predict(1) for copy in copies], ensemble.supports_likelihood_parameter_prediction)
report(copies[0].backtest([long, short], start=18, retrain=False, metric=[mae, rmse], reduction=None))
