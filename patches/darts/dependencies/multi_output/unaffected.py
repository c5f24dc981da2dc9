"""Has one output, so darts doesn't ask whether the estimator can fit several.

Also on: old-on-numpy2
"""

import numpy as np
from darts import TimeSeries, models
from observed import report
from sklearn.linear_model import BayesianRidge, Ridge

kind = getattr(models, "SKLearnModel", None) or models.RegressionModel
for estimator in (BayesianRidge(), Ridge()):
    report(kind(lags=1, output_chunk_length=1, model=estimator).fit(TimeSeries.from_values(np.arange(20.0))).predict(2))
