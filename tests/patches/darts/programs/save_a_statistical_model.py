"""Saves a model that has no trainer, to a path and to an open file.

Patches: darts.ddp_save darts.load_on_cpu
"""

from darts.models import NaiveSeasonal
from darts_setup import waves
from observed import report

model = NaiveSeasonal(3).fit(waves(1)[0])
model.save("by_name.pkl")
with open("by_handle.pkl", "wb") as file:
    model.save(file)
report([NaiveSeasonal.load(name).predict(3) for name in ("by_name.pkl", "by_handle.pkl")])
