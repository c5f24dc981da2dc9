"""Patches: darts.one_hot_zero
Needs: darts>=0.27 darts<0.28
"""

import pickle
import warnings

import numpy as np
import pandas as pd
import pytest
from darts.models import LinearRegressionModel
from darts.utils import timeseries_generation as generation

import compatshim
from compatshim._errors import warn_once

ID = "darts.one_hot_zero"
DAYS = pd.date_range("2024-01-01", periods=28)


@pytest.fixture(autouse=True)
def _reverted():
    compatshim.revert()
    yield
    compatshim.revert()


def encode(times=DAYS, attribute="weekday", **options):
    return generation.datetime_attribute_timeseries(times, attribute, **{"one_hot": True, **options})


def test_it_speaks_only_when_a_row_has_no_column():
    compatshim.apply()
    warn_once.cache_clear()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        encode(DAYS[1:5])
        encode(attribute="month")
        encode(one_hot=False)
    assert [str(each.message) for each in caught if each.category is compatshim.CompatshimWarning] == []
    with pytest.warns(compatshim.CompatshimWarning, match=ID):
        assert not encode().values()[0].any()


def test_it_keeps_given_names_the_type_and_other_attributes():
    months = encode(attribute="month")
    compatshim.apply(enable=ID)
    week = encode(DAYS[:7], with_columns=list("MTWtFSs"), dtype=np.float32)
    assert list(week.components) == list("MTWtFSs")
    assert week.dtype == np.float32
    assert np.array_equal(week.values(), np.eye(7))
    assert encode(attribute="month") == months


@pytest.mark.parametrize("saved_patched", [False, True])
def test_a_saved_model_keeps_its_forecasts_from_its_own_covariates(saved_patched):
    compatshim.apply(enable=ID if saved_patched else ())
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", compatshim.CompatshimWarning)
        covariates = encode()
    model = LinearRegressionModel(lags_future_covariates=[0])
    model.fit(encode(DAYS[:21], one_hot=False), future_covariates=covariates)
    forecast, saved = model.predict(7), pickle.dumps(model)
    compatshim.revert()
    compatshim.apply(enable=() if saved_patched else ID)
    assert b"compatshim" not in saved
    assert pickle.loads(saved).predict(7) == forecast
