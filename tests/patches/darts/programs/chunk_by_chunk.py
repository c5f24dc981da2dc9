"""Forecasts one chunk at a time with instance norm, and cuts whole chunks itself.

Patches: darts.instance_norm_rollout darts.short_horizon_series
Needs: darts>=0.27 darts<0.30
"""

from darts.models import TiDEModel
from darts_setup import QUIET, linear, waves
from observed import report

series = waves(2)
model = linear(use_reversible_instance_norm=True).fit(series)
first = model.predict(2, tuple(series))
second = model.predict(n=2, series=[past.append(chunk) for past, chunk in zip(series, first)])
report(model.model, [chunk[:1] for chunk in second], model.predict(1, series[0]))

tide = TiDEModel(6, 2, hidden_size=4, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET)).fit(series)
report([chunk[:1] for chunk in tide.predict(2, series)], tide.predict(1, series[0]))
