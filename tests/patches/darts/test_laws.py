"""Laws of darts' backtests, forecasts, encoders and series.

Patches: darts.backtest_without_lag_1 darts.backtest_relative_position darts.calendar_period_by_span darts.tail_zero
Patches: darts.instance_norm_spread darts.roll_size_misaligned darts.arima_samples darts.fft_one_step_early
Patches: darts.covariates_by_position darts.drop_columns_static darts.source_static_renamed darts.negative_position_list
Patches: darts.negative_list_integer_index darts.roll_size_future_covariates darts.short_timestamp_list
Needs: darts>=0.28
"""

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries, models
from darts.utils import likelihood_models
from darts.utils.timeseries_generation import datetime_attribute_timeseries
from support.laws import in_pairs

from compatshim.kit.repro import QUIET

pytestmark = pytest.mark.usefixtures("patched")
NETWORK = {"n_epochs": 1, "random_state": 0, "pl_trainer_kwargs": QUIET}


def walk(length=50, width=1, index="D", seed=0, dtype=float):
    times = (
        pd.RangeIndex(*index)[:length] if isinstance(index, tuple) else pd.date_range("2020-12-01", None, length, index)
    )
    values = np.random.default_rng(seed).normal(size=(length, width)).cumsum(0).astype(dtype)
    return TimeSeries.from_times_and_values(times, values)


def assert_same(found, expected, atol=1e-8):
    assert found.time_index.equals(expected.time_index)
    np.testing.assert_allclose(found.all_values(), expected.all_values(), atol=atol)


@in_pairs(
    lags=[[-2, -1], [-7, -3], [-5]],
    chunk=[1, 2],
    horizon=[1, 5],
    multi=[True, False],
    width=[1, 2],
    encoder=[None, "position"],
    index=["D", "2D", (3, 99, 1)],
)
def test_a_backtest_equals_a_loop_of_predict(lags, chunk, horizon, multi, width, encoder, index):
    series = walk(40, width, index)
    options = {"add_encoders": {encoder: {"future": ["relative"]}}, "lags_future_covariates": [0]} if encoder else {}
    model = models.LinearRegressionModel(lags, output_chunk_length=chunk, multi_models=multi, **options).fit(series)
    start = series.time_index[31]
    found = model.historical_forecasts(
        series, start=start, forecast_horizon=horizon, retrain=False, last_points_only=False
    )
    assert len(found) == 10 - horizon
    for origin, forecast in enumerate(found, 31):
        assert_same(forecast, model.predict(horizon, series[:origin]))


@in_pairs(
    attribute=["week", "dayofyear", "day", "month", "dayofweek"],
    frequency=["D", "3D", "W"],
    zone=[None, "Pacific/Auckland"],
)
def test_a_dates_code_does_not_depend_on_the_other_dates(attribute, frequency, zone):
    times = pd.date_range("2019-06-01 20:00", "2022-03-01", freq=frequency)
    whole = datetime_attribute_timeseries(times, attribute, cyclic=True, tz=zone)
    for start in range(0, len(times) - 9, len(times) // 9):
        part = datetime_attribute_timeseries(times[start : start + 9], attribute, cyclic=True, tz=zone)
        assert_same(part, whole[start : start + 9])


@pytest.mark.parametrize("name", ["Gaussian", "Laplace", "Cauchy", "Gumbel"])
def test_instance_norm_makes_a_forecast_follow_the_units(name):
    series, likelihood = walk(20, 2), getattr(likelihood_models, f"{name}Likelihood")()
    model = models.DLinearModel(
        6, 2, kernel_size=3, likelihood=likelihood, use_reversible_instance_norm=True, **NETWORK
    )
    model.fit(series)
    plain, other = (model.predict(2, each, predict_likelihood_parameters=True) for each in (series, series * 30 - 500))
    np.testing.assert_allclose(other.values(), plain.values() * 30 - [500, 0, 500, 0], rtol=1e-3)


@in_pairs(name=["NLinearModel", "TCNModel", "BlockRNNModel", "TiDEModel"], roll=[1, 2], covariates=[False, True])
def test_a_rollout_equals_feeding_back_by_hand(name, roll, covariates):
    kinds = ["past", "future"] if name == "TiDEModel" else ["past"]
    series, past = walk(24), {f"{kind}_covariates": walk(40, seed=1) for kind in kinds if covariates}
    options = {"normalize": False} if name == "NLinearModel" else {}
    model = getattr(models, name)(6, 3, **options, **NETWORK).fit(series, **past)
    found = model.predict(9, roll_size=roll, **past)
    assert_same(model.predict(2, roll_size=1, **past), model.predict(2, **past))
    for steps in [roll] * (6 // roll) + [3]:
        series = series.append(model.predict(3, series, **past)[:steps])
    assert_same(found, series[-9:], atol=1e-6)


@in_pairs(roll=[4, 6], n=[3, 9, 10, 13, 17], covariates=[False, True])
def test_a_rollout_with_a_short_input_equals_feeding_back_by_hand(roll, n, covariates):
    series, future = walk(24), {"future_covariates": walk(60, seed=1)} if covariates else {}
    model = models.NLinearModel(2, 6, normalize=False, **NETWORK).fit(series, **future)
    found = model.predict(n, roll_size=roll, **future)
    for origin in range(0, n - 6, roll):
        series = series.append(model.predict(6, series, **future)[: min(roll, n - 6 - origin)])
    assert_same(found, series.append(model.predict(6, series, **future))[24 : 24 + n], atol=1e-6)


@in_pairs(name=["ARIMA", "VARIMA"], covariates=[False, True], differences=[0, 1])
def test_samples_have_the_forecasts_mean_and_spread(name, covariates, differences):
    series = walk(60, 2 if name == "VARIMA" else 1)
    future = {"future_covariates": walk(70, seed=1)} if covariates else {}
    model = getattr(models, name)(p=1, d=differences, q=0).fit(series, **future)
    samples, point = model.predict(3, num_samples=200, **future).all_values(), model.predict(3, **future).values()
    exog = future["future_covariates"].values()[60:63] if covariates else None
    spread = np.reshape(model.model.get_forecast(3, exog=exog).se_mean, point.shape)
    assert (np.abs(samples.mean(-1) - point) < 5 * samples.std(-1) / np.sqrt(200)).all()
    np.testing.assert_allclose(samples.std(-1)[0], spread[0], rtol=0.3)


@pytest.mark.parametrize("index", [(1, 99, 1), (500, 999, 1), (0, 999, 3), (-7, 999, 2)])
def test_the_labels_of_an_integer_index_do_not_matter(index):
    def forecast(index):
        covariates = walk(40, index=index, seed=1)
        return models.ARIMA(p=1, d=0).fit(walk(30, index=index), covariates).predict(4, future_covariates=covariates)

    np.testing.assert_allclose(forecast(index).values(), forecast((0, 99, 1)).values())


@pytest.mark.parametrize("length", [70, 73, 76])
def test_fft_continues_an_exact_season(length):
    whole = walk(90).with_values(np.resize([1.0, 2, 3, 4, 5, 20, 30], (90, 1)))
    model = models.FFT(nr_freqs_to_keep=None, required_matches={"day_of_week"}).fit(whole[:length])
    assert_same(model.predict(9), whole[length : length + 9])


CALLS = {
    "tail": lambda series: [len(series.tail(size)) == min(size, len(series)) for size in (0, 1, 99)],
    "positions": lambda series: [series[[-3, -2, -1]] == series[-3:]],
    "dates": lambda series: [series.has_range_index or series[list(series.time_index[2:5:2])] == series[2:5:2]],
    "drop": lambda series: [series.drop_columns(["0"]) == series[["1", "2"]]],
    "window": lambda series: [len(series.window_transform({"function": "mean", "mode": "rolling", "window": 2})) == 8],
}


@in_pairs(call=CALLS, rows=[0, 1, 3], index=["D", (3, 99, 1)])
def test_a_method_agrees_with_its_twin_and_leaves_the_series_alone(call, rows, index):
    series = walk(8, 3, index).with_static_covariates(
        pd.DataFrame({"size": np.arange(1.0, rows + 1)}) if rows else None
    )
    static = series.static_covariates.copy() if rows else None
    assert all(CALLS[call](series))
    assert static is None or series.static_covariates.equals(static)
