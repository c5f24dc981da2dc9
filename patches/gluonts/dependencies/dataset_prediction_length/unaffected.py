"""Looks up the default prediction length of daily and weekly data.

Needs: gluonts>=0.14 pandas>=2.2
"""

from gluonts.dataset.repository._tsf_datasets import default_prediction_length_from_frequency
from observed import report

report([default_prediction_length_from_frequency(freq=freq) for freq in ("D", "2D", "W")])
