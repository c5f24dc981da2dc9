"""Continue a sine with FFT, and mark the values above a threshold."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.ad import ThresholdDetector
from darts.models import FFT

sine = np.sin(np.arange(52) * np.pi / 4)
forecast = FFT(required_matches=set()).fit(TimeSeries.from_values(sine[:48])).predict(4)
require(np.allclose(forecast.values()[:, 0], sine[48:]), "the sine does not go on")
marks = ThresholdDetector(high_threshold=0.9).detect(TimeSeries.from_values(sine))
require((marks.values()[:, 0] == (sine > 0.9)).all(), "the wrong values are marked")
