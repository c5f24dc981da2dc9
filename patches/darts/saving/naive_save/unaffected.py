"""Forecasts with a global naive model before saving it, as a script must on older releases.

Needs: darts>=0.28
"""

import os

from darts.models import GlobalNaiveDrift
from darts_setup import QUIET, waves
from observed import report

model = GlobalNaiveDrift(4, 2, pl_trainer_kwargs=dict(QUIET))
model.save("unfitted.pt")
report(model.fit(waves(1)[0]).predict(2))
model.save(path="fitted.pt")
report(sorted(os.listdir()), model.predict(2))
