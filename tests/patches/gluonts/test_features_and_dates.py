"""Patches: gluonts.grouper_feature_rows gluonts.list_dataset_shares_entries gluonts.start_of_other_zone
Patches: gluonts.npts_features_from_end gluonts.naive2_seasonality gluonts.predict_leaves_grad_off
Patches: gluonts.serde_or_else gluonts.serde_or_else_overrides
"""

import pickle
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
import torch
from gluonts.core import serde
from gluonts.dataset.common import ListDataset
from gluonts.dataset.multivariate_grouper import MultivariateGrouper
from gluonts.model.npts import NPTSPredictor
from support.laws import in_pairs

from compatshim.patches.gluonts._toy import DATA, estimator

pytestmark = pytest.mark.usefixtures("patched")


@in_pairs(dates=[None, 1, 2], limit=[None, 2], rows=[1, 2], late=[0, 1], frequency=["D", "2D"])
def test_features_that_copy_their_targets_still_do_in_a_group(dates, limit, rows, late, frequency):
    data = []
    for date in range(dates or 1):
        for number in range(3):
            skipped = late * number
            target = np.arange(skipped, 5.0 + date - (late * (number == 1) if dates is None else 0)) + 10 * number
            start = pd.Period("2021", frequency) + skipped
            data.append({"start": start, "target": target, "feat_dynamic_real": np.tile(target, (rows, 1))})
    groups = MultivariateGrouper(limit, dates)(data)
    assert len(groups) == (dates or 1)
    for group in groups:
        np.testing.assert_array_equal(group["feat_dynamic_real"], group["target"].repeat(rows, axis=0), strict=True)


@pytest.mark.parametrize("start", ["2021-01-05 06:00", pd.Timestamp("2021-01-05 06:00", tz="UTC")])
@pytest.mark.parametrize("frequencies", list(permutations(["min", "D", "W"])))
def test_each_list_dataset_has_the_start_that_it_would_have_alone(start, frequencies):
    data = [{"start": start, "target": [1]}]
    datasets = [ListDataset(data, each) for each in frequencies]
    assert [each[0]["start"] for each in datasets] == [pd.Period(start, each) for each in frequencies]
    assert pickle.dumps(data[0]["start"]) == pickle.dumps(pd.Period(start, frequencies[0]))


def test_a_dict_keeps_its_first_start_through_repeats_and_translation():
    data = [{"start": "2021-01-05", "target": [1]}] * 2
    first, second = ListDataset(data, "W"), ListDataset(data, "W")
    assert first[0] is second[1] is data[0]
    for daily in (ListDataset(data, "D", translate={"copy": "target"}), ListDataset(ListDataset(data, "h"), "D")):
        assert [str(entry["start"]) for entry in daily] == ["2021-01-05"] * 2
    assert first[0]["start"] == pd.Period("2021-01-05", "W")


def test_npts_refuses_features_without_a_future():
    predictor = NPTSPredictor.from_hyperparameters(freq="D", prediction_length=2, context_length=4)
    with pytest.raises(ValueError, match=r"got 60 steps.*=gluonts.npts_features_from_end$"):
        list(predictor.predict([{**DATA[0], "feat_dynamic_real": np.ones((1, 60))}]))


def test_naive2_finds_the_seasons_that_bartletts_interval_does():
    acf = pytest.importorskip("statsmodels.tsa.stattools").acf
    from gluonts.ext.naive_2._predictor import seasonality_test

    random, verdicts = np.random.default_rng(0), []
    for length in range(12, 72):
        series = 20 + random.normal(size=length) + random.uniform(0, 4) * (np.arange(length) % 4 == 0)
        low, high = acf(series, nlags=4, alpha=0.1)[1][4]
        verdicts.append(seasonality_test(series, 4))
        assert verdicts[-1] == (not low < 0 < high)
    assert len(set(verdicts)) == 2


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize("end", [list, lambda forecasts: forecasts.close()])
def test_autograd_is_on_once_every_iterator_has_ended(order, end):
    maker = estimator()
    predictor = maker.create_predictor(maker.create_transformation(), maker.create_lightning_module())
    with torch.enable_grad():
        iterators = [predictor.predict(DATA[:2]) for _ in range(3)]
        for each in iterators:
            next(each)
        for index in order:
            end(iterators[index])
        assert torch.is_grad_enabled()


def test_a_given_value_beats_a_computed_one_and_feeds_the_next():
    double = serde.OrElse(lambda a: 2 * a)

    @serde.dataclass
    class Parent:
        a: int
        b: int = double
        c: int = double

    @serde.dataclass
    class Child(Parent):
        d: int = serde.OrElse(lambda c: c + Parent(a=1).c)

    for given, expected in [({}, (6, 6, 8)), ({"c": 1}, (6, 1, 3)), ({"b": 0, "d": 9}, (0, 6, 9))]:
        child = Child(**Child(a=3, **given).__init_passed_kwargs__)
        assert (child.b, child.c, child.d) == expected
