"""Saves over a hard link and under the default name, and loads what it saved.

Patches: darts.ddp_save darts.load_on_cpu darts.load_own_files
"""

import os

from darts_setup import linear, waves
from observed import report

model = linear().fit(waves(1)[0])
model.save("model.pt")
os.link("model.pt", "latest.pt")
model.fit(waves(2)[1]).save("model.pt")
model.save()
loaded = type(model).load("model.pt")
report(loaded.predict(2), loaded.trainer_params["accelerator"], os.path.samefile("model.pt", "latest.pt"))
