"""Laws of GluonTS's splits, scores and distributions.

Patches: gluonts.history_shorter_than_limit gluonts.past_categories_uncut gluonts.coverage_error
Patches: gluonts.one_season_of_history gluonts.count_arguments_scaled gluonts.constant_forecast_dates
"""

import numpy as np
import pandas as pd
import pytest
import torch
from gluonts.dataset.split import split
from gluonts.ev.ts_stats import seasonal_error
from gluonts.evaluation import Evaluator
from gluonts.evaluation.metrics import calculate_seasonal_error
from gluonts.model.forecast import SampleForecast
from gluonts.model.seasonal_naive import SeasonalNaivePredictor
from gluonts.model.trivial.constant import ConstantPredictor, ConstantValuePredictor
from gluonts.torch import distributions
from support.laws import in_pairs

pytestmark = pytest.mark.usefixtures("patched")
FIELDS = ["feat_dynamic_real", "past_feat_dynamic_real", "past_feat_dynamic_cat"]


def entry(length, frequency="D"):
    """Every field holds the number of its step."""
    steps = np.arange(length, dtype=float)
    return {"start": pd.Period("2021", frequency), "target": steps, **dict.fromkeys(FIELDS, steps[None])}


@in_pairs(length=[7, 20], limit=[None, 3, 50], windows=[1, 2], frequency=["D", "2D", "W"], by_date=[False, True])
def test_every_field_of_a_window_holds_the_steps_that_its_start_names(length, limit, windows, frequency, by_date):
    whole = entry(length, frequency)
    _, template = split([whole], **{"date": whole["start"] + length - 5} if by_date else {"offset": -4})
    for window, (past, label) in enumerate(template.generate_instances(2, windows, max_history=limit)):
        origin = length - 4 + 2 * window
        steps = list(range(origin))[-(limit or origin) :]
        assert (past["start"], label["start"]) == (whole["start"] + steps[0], whole["start"] + origin)
        assert past["target"].tolist() == steps and label["target"].tolist() == [origin, origin + 1]
        assert [past[name][0].tolist() for name in FIELDS] == [[*steps, origin, origin + 1], steps, steps]


@pytest.mark.parametrize("levels", [[0.5], [0.1, 0.5, 0.9], [0.9, 0.2]])
def test_the_coverage_error_equals_its_formula(levels):
    random, index = np.random.default_rng(0), pd.period_range("2021", periods=40, freq="D")
    truth, forecast = pd.Series(random.normal(size=40), index), SampleForecast(random.normal(size=(50, 30)), index[10])
    totals, _ = Evaluator(levels, num_workers=0)([truth], [forecast])
    errors = [abs(np.mean(truth[10:] <= forecast.quantile(each)) - each) for each in levels]
    assert totals["MAE_Coverage"] == pytest.approx(np.mean(errors))


@pytest.mark.parametrize("length", [2, 11, 12, 13, 30])
def test_both_evaluators_scale_by_the_same_seasonal_error(length):
    history = np.random.default_rng(0).normal(size=length)
    assert seasonal_error(history, 12) == pytest.approx(calculate_seasonal_error(history, seasonality=12))


@pytest.mark.parametrize("frequency", ["D", "2D"])
def test_a_forecast_starts_after_its_series(frequency):
    data = [entry(9, frequency)]
    naive = SeasonalNaivePredictor(prediction_length=2, season_length=3, **_frequency(frequency))
    for predictor in (ConstantPredictor(np.ones((1, 2))), ConstantValuePredictor(2), naive):
        assert next(iter(predictor.predict(data))).start_date == data[0]["start"] + 9, predictor


def _frequency(name):
    return {"freq": name} if "freq" in SeasonalNaivePredictor.__init__.Model.__fields__ else {}


@pytest.mark.parametrize("name", ["Normal", "StudentT", "Poisson", "NegativeBinomial", "Gamma"])
def test_a_distribution_follows_its_scale_and_leaves_its_arguments_alone(name):
    torch.manual_seed(0)
    output = getattr(distributions, f"{name}Output")()
    with torch.no_grad():
        arguments = output.get_args_proj(3)(torch.randn(4, 3))
    before, mean = [each.clone() for each in arguments], output.distribution(arguments).mean.clone()
    torch.testing.assert_close(output.distribution(arguments, scale=torch.full((4,), 7.0)).mean, 7 * mean)
    assert all(map(torch.equal, arguments, before))
