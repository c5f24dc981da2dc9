"""Patches: darts.one_hot_zero darts.one_hot_leap_day
Needs: darts>=0.27 darts<0.28
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries, concatenate
from darts.dataprocessing.transformers import Scaler
from darts.models import DLinearModel, LinearRegressionModel
from darts.utils import timeseries_generation as generation
from darts.utils.data import MixedCovariatesInferenceDataset, MixedCovariatesSequentialDataset
from support.serving import assert_refused, served, told_to_retrain, unpatched

import compatshim
from compatshim.kit.repro import QUIET

ID, LEAP_DAY = "darts.one_hot_zero", "darts.one_hot_leap_day"
DAYS = pd.date_range("2024-01-01", periods=28)
SALES = TimeSeries.from_times_and_values(DAYS[:21], np.arange(21.0) % 7 + 1)
pytestmark = pytest.mark.usefixtures("patched")


def encode(times=DAYS, attribute="weekday", **options):
    return generation.datetime_attribute_timeseries(times, attribute, **{"one_hot": True, **options})


def regression():
    return LinearRegressionModel(lags_future_covariates=[0]).fit([SALES], future_covariates=[encode()])


def network():
    return DLinearModel(4, 2, n_epochs=1, random_state=0, pl_trainer_kwargs=dict(QUIET))


def forecast(model):
    return model.predict(2, SALES, future_covariates=encode()).values()


def test_it_keeps_given_names_the_type_and_other_attributes():
    with unpatched():
        months = encode(attribute="month")
    week = encode(DAYS[:7], with_columns=list("MTWtFSs"), dtype=np.float32)
    assert list(week.components) == list("MTWtFSs")
    assert week.dtype == np.float32
    assert np.array_equal(week.values(), np.eye(7))
    assert encode(attribute="month") == months


def test_only_what_was_fitted_on_the_columns_needs_the_patch():
    model, other = regression(), LinearRegressionModel(lags=2).fit(SALES)
    saved = [pickle.dumps(each) for each in (model, Scaler().fit(encode()[3:]), other)]
    assert np.array_equal(forecast(pickle.loads(saved[0])), forecast(model))
    assert_refused(lambda: pickle.loads(saved[0]), ID)
    assert_refused(lambda: pickle.loads(saved[1]), ID, ["absent"])
    assert np.array_equal(
        served(lambda: pickle.loads(saved[2]).predict(2).values(), "absent", ID), other.predict(2).values()
    )


def test_a_networks_weights_need_it_too():
    model = network().fit([SALES] * 2, future_covariates=[encode()] * 2)
    model.save("model.pt")

    def by_weights():
        new = network()
        new.load_weights("model.pt", load_encoders=False, skip_checks=True, weights_only=False)
        return forecast(new)

    assert np.array_equal(by_weights(), forecast(model))
    assert_refused(by_weights, ID, ["absent", "disabled"])


def test_an_old_model_that_remembers_its_columns_is_given_those():
    with unpatched():
        model = regression()
        expected = forecast(model)
        backtest = model.historical_forecasts(SALES, future_covariates=encode(), retrain=False)
    with told_to_retrain(ID):
        assert np.array_equal(forecast(model), expected)
        assert model.historical_forecasts(SALES, future_covariates=encode(), retrain=False) == backtest


def test_an_old_model_is_fine_tuned_on_its_own_columns():
    def fitted():
        with unpatched():
            return network().fit(SALES, future_covariates=encode())

    first, second = fitted(), fitted()
    with unpatched():
        expected = forecast(first.fit(SALES, future_covariates=encode()))
    assert np.array_equal(forecast(second.fit(SALES, future_covariates=encode())), expected)


def test_an_old_object_that_cannot_say_is_refused_with_both_ways_out():
    with unpatched():
        model, scaler = network().fit([SALES] * 2, future_covariates=[encode()] * 2), Scaler().fit(encode())
        expected = forecast(model)
    for use in (lambda: forecast(model), lambda: scaler.transform(encode())):
        with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={ID}.*COMPATSHIM_ENABLE={ID}"):
            use()
    with compatshim.applied(disable=ID):
        assert np.array_equal(forecast(model), expected)
    with compatshim.applied(only=ID), pytest.raises(compatshim.PatchError):
        forecast(model)
    with compatshim.applied(enable=ID):
        assert not np.array_equal(forecast(model), expected)


def test_a_model_that_outlives_the_patch_is_refused_until_it_is_fitted_again():
    model = regression()
    expected = forecast(model)
    with unpatched(), pytest.raises(compatshim.PatchError, match=ID):
        forecast(model)
    assert np.array_equal(forecast(model), expected)
    with unpatched():
        model.fit(SALES, future_covariates=encode())
        assert np.allclose(forecast(model), [[1], [2]]) and b"compatshim" not in pickle.dumps(model)


def weeks(start):
    times = pd.date_range(start, periods=10, freq="W")
    return TimeSeries.from_times_and_values(times[:8], np.arange(8.0)), encode(times, "week")


@pytest.mark.parametrize("years", [("2020", "2021"), ("2021", "2020")])
def test_a_model_is_given_the_width_that_it_learnt(years):
    (sales, trained), (later, given) = (weeks(f"{year}-11-14") for year in years)
    assert {trained.width, given.width} == {52, 53}
    model = LinearRegressionModel(lags=1, lags_future_covariates=[0]).fit(sales, future_covariates=trained)
    assert len(model.predict(2, later, future_covariates=given)) == 2
    assert (b"compatshim" in pickle.dumps(model)) == (trained.width == 53)


def test_a_leap_year_gets_a_column_that_no_date_needs_only_on_request():
    assert encode(attribute="dayofyear").width == 365
    with compatshim.applied(enable=LEAP_DAY):
        assert encode(attribute="dayofyear").width == 366


def test_series_of_both_widths_are_fitted_and_joined():
    (sales, wide), (later, narrow) = weeks("2020-11-14"), weeks("2021-01-23")
    LinearRegressionModel(lags_future_covariates=[0]).fit([later, sales], future_covariates=[narrow, wide])
    assert wide.append(narrow) == concatenate([wide, narrow]) and wide.append(narrow).values().sum() == 20
    with told_to_retrain():
        LinearRegressionModel(lags_future_covariates=[0]).fit(later, future_covariates=narrow).predict(
            1, sales, None, wide
        )


def test_datasets_are_checked_too():
    def samples():
        return MixedCovariatesSequentialDataset(SALES, None, encode(), 4, 2, use_static_covariates=False)

    saved = pickle.dumps(network().fit_from_dataset(samples()))
    assert_refused(lambda: pickle.loads(saved), ID, ["absent"])
    with unpatched():
        old = network().fit(SALES, future_covariates=encode())
    with pytest.raises(compatshim.PatchError, match=ID):
        old.predict_from_dataset(2, MixedCovariatesInferenceDataset(SALES, None, encode(), 2, input_chunk_length=4))
