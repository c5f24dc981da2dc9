"""Shares its weights, with which NLinear normalises a copy of its input.

Needs: darts>=0.27
"""

from darts_setup import linear, waves
from observed import report

report(linear(normalize=True, shared_weights=True).fit(waves(2, 10)[1]).predict(4))
