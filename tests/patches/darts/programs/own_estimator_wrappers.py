"""Fits an estimator that swallows sample_weight, inside a MultiOutputRegressor that has its own __init__.

Patches: darts.unweighted_estimators darts.multi_output_parameters darts.multi_output_refit
Patches: darts.xgboost_likelihood_outputs darts.label_names_without_lags darts.likelihood_single_model
Needs: darts>=0.30 darts<0.36
"""

from darts.models import LinearRegressionModel, RegressionModel
from darts.utils.multioutput import MultiOutputRegressor
from darts_setup import waves
from observed import report
from sklearn.base import clone
from sklearn.neighbors import KNeighborsRegressor


class Neighbours(KNeighborsRegressor):
    def fit(self, X, y, **options):
        report(options)
        return super().fit(X, y)


class Readable(MultiOutputRegressor):
    def __init__(self, estimator, n_jobs=None):
        super().__init__(estimator, n_jobs=n_jobs)


(wave,) = waves(1)
wrapper = clone(Readable(Neighbours(2))).set_params(estimator__n_neighbors=3)
report(repr(wrapper), sorted(wrapper.get_params(deep=False)))
for estimator, chunk in [(Neighbours(2), 1), (wrapper, 2)]:
    model = RegressionModel(lags=2, output_chunk_length=chunk, model=estimator).fit(wave[:15]).fit(wave)
    report(model.predict(3), model.lagged_label_names, sorted(vars(model.model)))

single = LinearRegressionModel(
    2, output_chunk_length=2, multi_models=False, likelihood="quantile", quantiles=[0.1, 0.5, 0.9], random_state=0
)
report(single.fit(wave).predict(3, wave, None, None, 4), single.predict(1, predict_likelihood_parameters=True))
