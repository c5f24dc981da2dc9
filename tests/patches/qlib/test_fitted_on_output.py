"""Models that have learnt from features which Fillna's fix, or that of the filter, has changed.

Patches: qlib.fillna qlib.filter_missing_days
Needs: pyqlib==0.9.6 pandas>=2 pandas<3
"""

import inspect
import pickle

import numpy as np
import pytest
from qlib.contrib.model.linear import LinearModel
from qlib.data import D
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP
from qlib.data.dataset.loader import QlibDataLoader
from qlib.data.dataset.processor import CSRankNorm, Fillna, Processor, ZScoreNorm
from qlib.data.filter import ExpressionDFilter
from support.qlib_tasks import Regression, filled, reloaded
from support.serving import assert_refused, served, told_to_retrain, unpatched

import compatshim
from compatshim.patches.qlib._toy import WEEK, provide_on_threads

FILLNA, FILTER = "qlib.fillna", "qlib.filter_missing_days"
pytestmark = pytest.mark.usefixtures("patched")


def both_ways_out(patch_id):
    return pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={patch_id}.*COMPATSHIM_ENABLE={patch_id}")


def test_a_model_on_filled_features_needs_the_patch():
    model = Regression().fit(data := filled())
    saved = pickle.dumps(model), pickle.dumps(data)
    with told_to_retrain():
        assert pickle.loads(saved[0]).predict(reloaded(pickle.loads(saved[1]))).equals(model.predict(data))
    assert_refused(lambda: pickle.loads(saved[0]), FILLNA)
    assert_refused(lambda: pickle.loads(saved[1]), FILLNA, ["absent"])


def test_without_gaps_it_loads_anywhere_and_later_gets_the_fix():
    model = Regression().fit(data := filled(gaps=[]))
    saved = pickle.dumps((model, data))

    def forecast():
        model, data = pickle.loads(saved)
        return model.predict(reloaded(data))

    assert served(forecast, "absent", FILLNA).equals(model.predict(data))
    assert np.allclose(model.predict(filled()), filled().prepare("test", col_set="feature") @ model.weights)


def test_an_old_model_is_refused_only_where_its_features_change():
    with unpatched():
        model = Regression().fit(filled())
        expected, without_gaps = model.predict(filled()), model.predict(filled(gaps=[3]))
    assert model.predict(filled(gaps=[3])).equals(without_gaps)
    for call in (model.predict, model.finetune):
        with both_ways_out(FILLNA):
            call(filled())
    with compatshim.applied(disable=FILLNA):
        assert model.predict(filled()).equals(expected)
    assert model.fit(filled()).predict(filled()).equals(Regression().fit(filled()).predict(filled()))


def test_a_fit_that_fails_leaves_an_old_model_old():
    with unpatched():
        model = Regression().fit(filled())
    broken = filled()
    del broken.segments["train"]
    with pytest.raises(Exception, match="train"):
        model.fit(broken)
    with both_ways_out(FILLNA):
        model.predict(filled())


def test_a_models_methods_look_and_pickle_as_before():
    model = LinearModel()
    assert inspect.getfullargspec(model.fit).args[-2:] == ["dataset", "reweighter"] and model.fit.__self__ is model
    assert b"compatshim" not in pickle.dumps(model.predict)
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(filled())


def filtered(*processors):
    """The filter has no value for B on Tuesday and Friday, where its volume is known."""
    loader = QlibDataLoader({"feature": ["$volume * If($close > 0, $close, 1)"], "label": ["$factor"]})
    stocks = D.instruments("all", [ExpressionDFilter("$close - 10")])
    handler = DataHandlerLP(stocks, WEEK[0], WEEK[4], loader, list(processors))
    return DatasetH(handler, {"train": (WEEK[0], WEEK[2]), "test": (WEEK[3], WEEK[4])})


class InDoubles(Processor):
    """With two types in the frame, Fillna's write goes to a copy."""

    def __call__(self, df):
        return df.astype({df.columns[0]: "float64"})


@pytest.fixture
def market(patched):
    provide_on_threads(A=[11, 12, 13, 14, 15], B=[20, np.nan, 22, 23, np.nan], C=[31, 32, 33, 34, 35])


@pytest.mark.usefixtures("market")
@pytest.mark.parametrize("make", [lambda: CSRankNorm("feature"), lambda: ZScoreNorm(WEEK[0], WEEK[2], "feature")])
def test_processors_that_see_other_rows(make):
    with compatshim.applied(disable=FILTER):
        old = Regression().fit(filtered(make()))
    with both_ways_out(FILTER):
        old.predict(filtered(make()))
    saved = pickle.dumps(Regression().fit(filtered(make())))
    assert_refused(lambda: pickle.loads(saved), FILTER, ["absent", "disabled"])


@pytest.mark.usefixtures("market")
def test_rows_that_keep_their_values_keep_their_forecasts():
    with compatshim.applied(disable=FILTER):
        old = Regression().fit(filtered())
        expected = old.predict(filtered())
    for data in (filtered(), filtered(Fillna())):
        assert old.predict(data).equals(expected.drop((WEEK[4], "B")))
    assert b"compatshim" not in pickle.dumps(Regression().fit(filtered()))


@pytest.mark.usefixtures("market")
def test_one_fix_that_changes_nothing_does_not_hide_another():
    def data():
        loader = QlibDataLoader({"feature": ["$volume", "Ref($close, -1)"], "label": ["$factor"]})
        stocks = D.instruments("all", [ExpressionDFilter("$close - 10")])
        handler = DataHandlerLP(stocks, WEEK[0], WEEK[4], loader, [InDoubles(), Fillna("feature")])
        return DatasetH(handler, {"train": (WEEK[0], WEEK[2]), "test": (WEEK[3], WEEK[4])})

    with compatshim.applied(disable=[FILLNA, FILTER]):
        old = Regression().fit(data())
    with both_ways_out(FILLNA):
        old.predict(data())
