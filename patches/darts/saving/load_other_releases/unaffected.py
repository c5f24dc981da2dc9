"""Loads a torch model that the same release has saved."""

from darts_setup import linear, waves
from observed import report

model = linear().fit(waves(1, 10)[0])
model.save("model.pt")
report(type(model).load("model.pt").predict(2))
