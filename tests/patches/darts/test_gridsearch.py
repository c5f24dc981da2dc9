"""Patches: darts.gridsearch_nan_score
Needs: darts>=0.27 darts<0.48
"""

from math import inf, nan

import numpy as np
import pytest
from darts import TimeSeries
from darts.models import NaiveSeasonal

pytestmark = pytest.mark.usefixtures("patched")
SERIES = TimeSeries.from_values(np.arange(10.0))


def search(*scores):
    waiting = iter(scores)
    grid = {"K": list(range(1, len(scores) + 1))}
    return NaiveSeasonal.gridsearch(grid, SERIES[:8], val_series=SERIES[8:], metric=lambda *_: next(waiting))[1:]


def test_nan_ranks_below_every_number():
    assert search(nan, nan, 2.0, nan, 1.0) == ({"K": 5}, 1.0)
    assert search(nan, inf) == ({"K": 2}, inf)


def test_no_best_is_named_among_nans():
    with pytest.raises(ValueError, match=r"scored NaN.*darts\.gridsearch_nan_score$"):
        search(nan, nan)
    assert search(nan)[0] == {"K": 1}
