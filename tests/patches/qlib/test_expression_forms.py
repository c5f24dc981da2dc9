"""Fixes that depend on the form of an expression, through Qlib's caches and to the models that are fitted on it.

Patches: qlib.sum_of_conditions qlib.fractional_window qlib.operator_cache_key qlib.expanding_pair
"""

import pickle

import numpy as np
import pandas as pd
import pytest
import qlib
from qlib.contrib.data.loader import Alpha158DL
from qlib.contrib.model.linear import LinearModel
from qlib.contrib.ops.high_freq import Cut, DayCumsum, Select
from qlib.data import D
from qlib.data.base import Feature
from qlib.data.data import ExpressionD
from qlib.data.ops import Rolling, TResample
from qlib.utils import init_instance_by_config
from support.market import DAYS, STOCKS, dataset_config, write_market
from support.serving import assert_refused, told_to_retrain

import compatshim

pytestmark = pytest.mark.usefixtures("patched")
SUM, WINDOW, KEY = "qlib.sum_of_conditions", "qlib.fractional_window", "qlib.operator_cache_key"
BOTH = "(($signal > 0) + ($noise > 0))"
EXTREMES = ["Rolling($signal, 3, 'max')", "Rolling($signal, 3, 'min')"]


@pytest.fixture(autouse=True)
def no_redis(monkeypatch):
    """With any cache on disk, qlib.init would try to reach a Redis server."""
    monkeypatch.setattr("qlib.utils.can_use_cache", lambda: False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_market(tmp_path_factory.mktemp("market"), STOCKS[:2])


def start(folder, backend="threading", **options):
    options.update(custom_ops=[Cut, DayCumsum, Select], logging_level="ERROR")
    qlib.init(provider_uri=str(folder), kernels=2, joblib_backend=backend, **options)


def table(*fields, first=0):
    return D.features(STOCKS[1:2], list(fields), DAYS[first], DAYS[30], disk_cache=1)


def dataset(*features):
    return init_instance_by_config(dataset_config(features=features))


@pytest.mark.parametrize(
    "field, same",
    [
        (f"{BOTH} + ($change > 0)", "($signal > 0) * 1 + ($noise > 0) * 1 + ($change > 0) * 1"),
        (f"{BOTH} * 200 - ($change > 0)", "($signal > 0) * 200 + ($noise > 0) * 200 - ($change > 0)"),
        (f"{BOTH} > 1", "($signal > 0) & ($noise > 0)"),
        (f"{BOTH} & ($change > 0)", "(($signal > 0) | ($noise > 0)) & ($change > 0)"),
        (f"($change > 0) | {BOTH} * ($close > 10)", "($change > 0) | (($signal > 0) | ($noise > 0)) & ($close > 10)"),
        (f"Ref({BOTH}, 1) & ($change > 0)", "Ref(($signal > 0) | ($noise > 0), 1) & ($change > 0)"),
        (f"{BOTH} - ($change > 0)", "($signal > 0) * 1 + ($noise > 0) - ($change > 0)"),
        ("($signal > 0) + ($signal < 0) - ($change > 0)", "($signal != 0) * 1 - ($change > 0)"),
        (f"Not({BOTH})", "($signal <= 0) & ($noise <= 0)"),
        (f"Select({BOTH}, $close)", "Select(($signal > 0) | ($noise > 0), $close)"),
    ],
)
def test_a_sum_of_conditions_counts_and_still_serves_as_a_condition(folder, field, same):
    start(folder)
    np.testing.assert_array_equal(table(field), table(same))


@pytest.mark.parametrize("patch_id, fields", [(SUM, [BOTH]), (KEY, EXTREMES)])
def test_the_cache_on_disk_serves_neither_form_as_the_other(folder, tmp_path, patch_id, fields):
    start(folder, dataset_cache="SimpleDatasetCache", local_cache_path=str(tmp_path / "cache"))
    right = table(*fields)
    with compatshim.applied(disable=patch_id):
        assert not table(*fields).equals(right)
    assert table(*fields).equals(right)


def test_alpha158_still_uses_the_caches(folder):
    from compatshim.patches.qlib.operators._values import _BY_ID

    start(folder)
    assert not any(_BY_ID[each].is_named_in(Alpha158DL.get_feature_config()[0]) for each in (SUM, WINDOW, KEY))


@pytest.mark.parametrize("backend", ["threading", "multiprocessing"])
def test_an_old_model_keeps_its_sums_and_a_new_one_needs_the_patch(folder, backend):
    with compatshim.applied(disable=SUM):
        start(folder, backend)
        expected = (old := LinearModel().fit(data := dataset(BOTH))).predict(data)
    data = dataset(BOTH)
    with told_to_retrain(SUM):
        assert old.predict(data).equals(expected)
    saved = pickle.dumps(LinearModel().fit(data))
    assert_refused(lambda: pickle.loads(saved), SUM, ["absent"])


@pytest.mark.parametrize("backend", ["threading", "multiprocessing"])
def test_an_old_model_is_stopped_only_where_its_fields_shared_a_value(folder, backend):
    with compatshim.applied(disable=KEY):
        start(folder, backend)
        expected = (alone := LinearModel().fit(data := dataset(EXTREMES[0]))).predict(data)
        old = LinearModel("ridge", alpha=1).fit(dataset(*EXTREMES))
    assert alone.predict(dataset(EXTREMES[0])).equals(expected)
    with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={KEY}"):
        old.predict(data := dataset(*EXTREMES))
    saved = pickle.dumps(LinearModel().fit(data))
    assert_refused(lambda: pickle.loads(saved), KEY, ["absent"])


def test_each_argument_is_part_of_the_text_which_can_be_parsed_again(folder):
    start(folder)
    close = Feature("close")
    operators = [
        *(Cut(close, *each) for each in [(), (1,), (2,), (1, -1), (None, -1)]),
        *(DayCumsum(close, *each) for each in [(), ("9:45",), ("9:45", "14:45"), ("9:45", "14:45", 5)]),
        *(TResample(close, "1min", each) for each in ("last", "mean")),
    ]
    texts = list(map(str, operators))
    assert len(set(texts)) == len(texts) and {"Cut($close)", "DayCumsum($close)"} < set(texts)
    assert [str(ExpressionD.get_expression_instance(each)) for each in texts] == texts


def test_a_subclass_shows_only_the_arguments_that_its_constructor_takes():
    class Trim(Cut):
        def __init__(self, feature):
            super().__init__(feature, 1)

    class Named(Cut):
        pass

    assert [str(Trim(Feature("close"))), str(Named(Feature("close"), 1))] == ["Trim($close)", "Named($close,1,None)"]


def test_two_resamplings_of_ticks_differ(folder):
    class Ticks(Feature):
        def _load_internal(self, *_):
            return pd.Series([1.0, 3.0], pd.date_range("2022-01-03", periods=2, freq="s"))

    start(folder)
    assert [(TResample(Ticks(), "1min", each) * 2).load("A", None, None).item() for each in ("last", "mean")] == [6, 4]


@pytest.mark.parametrize("name", ["Std", "Med"])
def test_a_fractional_window_is_refused_even_if_cached_and_the_way_out_gives_the_old_values(folder, tmp_path, name):
    start(folder, dataset_cache="SimpleDatasetCache", local_cache_path=str(tmp_path / "cache"))
    with compatshim.applied(disable=WINDOW):
        old = table(f"{name}($close, 0.5) + 1")
    with pytest.raises(ValueError, match=rf"write Mean\(\$close,0.5\).*{WINDOW}$"):
        table(f"{name}($close, 0.5) + 1")
    np.testing.assert_array_equal(table("Mean($close, 0.5) + 1"), old)


def test_a_subclass_may_still_use_the_exponential_mean(folder):
    start(folder)
    assert len(Rolling(Feature("close"), 0.5, "smooth").load(STOCKS[1], 0, 4, "day")) == 5


@pytest.mark.parametrize("name", ["Corr", "Cov"])
@pytest.mark.parametrize("first", [0, 10])
def test_an_expanding_pair_equals_that_of_pandas(folder, name, first):
    start(folder)
    left, right = (each for _, each in table("$close", "$noise", first=first).items())
    expected = getattr(left.expanding(), name.lower())(right)
    found = table(f"{name}($close, $noise, 0)", f"Abs({name}($close, $noise, 0))", first=first)
    np.testing.assert_allclose(found, np.c_[expected, expected.abs()], rtol=1e-4, atol=1e-6)


def test_a_sum_of_many_terms_stays_within_the_limit_of_recursion(folder):
    start(folder)
    np.testing.assert_allclose(table("+".join(["Delta($factor, 1) + 1"] * 90), first=5), 90)
