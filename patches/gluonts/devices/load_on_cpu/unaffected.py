"""Loads a predictor that was saved from the CPU, with and without naming a device.

Needs: gluonts>=0.14
"""

from pathlib import Path

from gluonts.model.predictor import Predictor
from gluonts_setup import estimator, forecast, pl
from observed import report

pl.seed_everything(0)
untrained = estimator()
untrained.create_predictor(untrained.create_transformation(), untrained.create_lightning_module()).serialize(Path())
report([forecast(Predictor.deserialize(Path(), **options)) for options in ({}, {"device": "cpu"})])
