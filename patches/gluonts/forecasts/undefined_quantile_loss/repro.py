"""Score a forecast of 3 against labels of 2, of zero, and missing ones."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.dataset.split import split
from gluonts.ev.metrics import MeanWeightedSumQuantileLoss
from gluonts.model import SampleForecast
from gluonts.model.evaluation import evaluate_forecasts

start = pd.Period("2021-01-01", "D")
data = [{"start": start, "target": np.array([1, 2, label, label])} for label in (2.0, 0.0, np.nan)]
test_data = split(data, offset=-2)[1].generate_instances(2)
forecasts = [SampleForecast(np.full((1, 2), 3.0), start + 2)] * 3
scores = evaluate_forecasts(forecasts, test_data=test_data, metrics=[MeanWeightedSumQuantileLoss([0.5])], axis=1)
losses = scores.to_numpy().ravel()
require(losses[0] == 0.5 and not np.isfinite(losses[1:]).any(), f"an undefined loss has a value: {losses}")
