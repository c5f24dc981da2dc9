"""Shares its weights, with which NLinear does add the last value back.

Needs: darts>=0.27
"""

from darts_setup import linear, waves
from observed import report

(wave,) = waves(1, 10)
model = linear(normalize=True, shared_weights=True).fit(wave)
report(model.model, model.predict(2, [wave, wave + 100]))
