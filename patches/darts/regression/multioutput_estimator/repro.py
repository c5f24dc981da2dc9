"""Have each estimator of a model forecast its own step and component."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.models import RegressionModel
from sklearn.svm import SVR

values = np.random.RandomState(0).rand(20, 2)
model = RegressionModel(lags=1, output_chunk_length=2, model=SVR()).fit(TimeSeries.from_values(values))
# Later releases have only get_estimator.
get = getattr(model, "get_multioutput_estimator", None) or model.get_estimator
by_estimator = [[get(step, component).predict(values[-1:])[0] for component in (0, 1)] for step in (0, 1)]
require(np.allclose(by_estimator, model.predict(2).values()), "the estimators are not the ones that forecast")
