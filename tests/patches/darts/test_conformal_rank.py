"""Patches: darts.conformal_rank
Needs: darts>=0.32 darts<0.48
"""

import numpy as np
import pytest
from darts import TimeSeries
from darts.models import ConformalNaiveModel, LinearRegressionModel


@pytest.mark.parametrize(
    ("quantiles", "count", "rank"),
    [
        ([0.1, 0.5, 0.9], 10, 9),
        ([0.1, 0.5, 0.9], 12, 11),  # darts takes the 10th
        ([0.05, 0.5, 0.95], 19, 18),
        ([0.05, 0.5, 0.95], 15, 15),  # darts takes the 14th
        ([0.05, 0.5, 0.95], 1, 1),
        ([0.4, 0.5, 0.6], 9, 3),  # the 2nd would do, but darts' interval covers enough
    ],
)
def test_the_bound_is_the_error_of_the_guaranteed_rank(patched, quantiles, count, rank):
    zero = LinearRegressionModel(1).fit(TimeSeries.from_values(np.zeros(5)))
    errors = TimeSeries.from_values(np.array([0.0, *np.random.RandomState(0).permutation(count) + 1]))
    bounds = ConformalNaiveModel(zero, quantiles).predict(1, errors, predict_likelihood_parameters=True)
    assert bounds.values().ravel().tolist() == [-rank, 0, rank]
