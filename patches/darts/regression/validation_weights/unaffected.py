"""Builds a weighted validation set for a regression subclass with its own estimator, for one step and for two.

Needs: darts>=0.30 darts<0.36
"""

from darts.models import RegressionModel
from darts_setup import waves
from observed import report
from sklearn.linear_model import Ridge


class Watching(Ridge):
    def fit(self, X, y, sample_weight=None, held_out=None, held_out_weights=None):
        report(held_out, held_out_weights)
        return super().fit(X, y, sample_weight)


class Validated(RegressionModel):
    supports_val_set = True
    val_set_params = ("held_out", "held_out_weights")


train, validation = waves(2)
model = Validated(lags=2, output_chunk_length=2, model=Watching())
report(model.fit(train, sample_weight="linear", val_series=validation, val_sample_weight="linear").predict(2))
report(Validated(lags=2, model=Watching()).fit(train, val_series=validation).predict(1))
report(Validated(lags=2, model=Watching()).fit(train, val_series=validation, val_sample_weight="linear").predict(1))
