"""Forecasts two quantiles and the median, which all move with the level.

Needs: darts>=0.25
"""

from darts.models import TiDEModel
from darts.utils.likelihood_models import QuantileRegression
from observed import report

from compatshim.kit.repro import QUIET
from compatshim.patches.darts._toy import waves

(series,) = waves(1)
options = {"n_epochs": 1, "random_state": 0, "pl_trainer_kwargs": QUIET, "use_reversible_instance_norm": True}
model = TiDEModel(8, 2, hidden_size=4, likelihood=QuantileRegression([0.1, 0.5, 0.9]), **options).fit(series)
report(model.predict(2, predict_likelihood_parameters=True))
