"""Looks up the default prediction length of daily data, and of business days, which have none."""

from gluonts.dataset.repository._tsf_datasets import default_prediction_length_from_frequency
from observed import report

report(default_prediction_length_from_frequency(freq="D"))
try:
    default_prediction_length_from_frequency("B")
except ValueError as error:
    report(error)
