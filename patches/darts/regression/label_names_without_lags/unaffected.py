"""Names the labels of a target that has lags. It also fits a model without any, but never asks that for the names."""

from darts.models import LinearRegressionModel
from darts.utils.data.tabularization import create_lagged_component_names
from darts_setup import waves
from observed import report

sales, price = waves(2)
report(create_lagged_component_names(sales, price, lags=[-1], lags_past_covariates=[-1], output_chunk_length=2))
report(create_lagged_component_names(None, price, lags_past_covariates=[-1]))
model = LinearRegressionModel(lags_past_covariates=1).fit(sales, price)
report(model.predict(1), model.lagged_feature_names)
