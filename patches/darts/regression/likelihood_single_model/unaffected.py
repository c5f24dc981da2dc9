"""With multi_models=False, predicts the quantiles of one step only, and then samples two steps."""

from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report

quantiles = {"likelihood": "quantile", "quantiles": [0.1, 0.5, 0.9], "alpha": 0, "random_state": 0}
model = LinearRegressionModel(lags=1, output_chunk_length=2, multi_models=False, **quantiles).fit(waves(1)[0])
report(model.predict(1, predict_likelihood_parameters=True), model.predict(2, num_samples=3))
