"""Loads an ensemble that has a torch model, and fits it again, from new weights.

Patches: darts.ensemble_saves_networks
Needs: darts>=0.27 darts<0.31
"""

import tempfile

from _common import linear, waves
from darts.models import NaiveEnsembleModel
from observed import report

old, new = waves(2)
ensemble = NaiveEnsembleModel([linear()])
ensemble.fit(old)
with tempfile.TemporaryDirectory() as folder:
    ensemble.save(f"{folder}/ensemble.pkl")
    loaded = NaiveEnsembleModel.load(f"{folder}/ensemble.pkl")
loaded.fit(new)
report(loaded.predict(2))
