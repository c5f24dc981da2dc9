"""An operator's fix, followed through Qlib's workers and caches to the models that are fitted on it.

Patches: qlib.wma_divided qlib.index_of_missing_day qlib.gats_daily_batches
"""

import pickle

import numpy as np
import pytest
import qlib
import torch
from qlib.config import C
from qlib.contrib.model.linear import LinearModel
from qlib.contrib.model.pytorch_gats_ts import GATs
from qlib.data import D
from qlib.data.cache import DiskDatasetCache, DiskExpressionCache
from qlib.data.data import LocalDatasetProvider, LocalExpressionProvider
from qlib.data.dataset.processor import FilterCol
from qlib.data.ops import Delta
from qlib.utils import init_instance_by_config
from support.market import DAYS, STOCKS, dataset_config, write_market
from support.serving import assert_refused, served, told_to_retrain, unpatched

import compatshim

pytestmark = pytest.mark.usefixtures("patched")
INDEX, WMA, GATS = "qlib.index_of_missing_day", "qlib.wma_divided", "qlib.gats_daily_batches"


@pytest.fixture(autouse=True)
def no_redis(monkeypatch):
    """With any cache on disk, qlib.init would try to reach a Redis server."""
    monkeypatch.setattr("qlib.utils.can_use_cache", lambda: False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_market(tmp_path_factory.mktemp("market"), STOCKS[:4])


def start(folder, backend="threading", **options):
    qlib.init(provider_uri=str(folder), kernels=2, joblib_backend=backend, logging_level="ERROR", **options)


def dataset(*features, steps=None):
    return init_instance_by_config(dataset_config(steps, features))


def count(patch_id):
    return sum(each.count for each in compatshim.strikes() if each.id == patch_id)


@pytest.mark.parametrize("backend", ["threading", "multiprocessing"])
def test_an_old_model_keeps_its_forecast_and_a_new_one_needs_the_patch(folder, backend):
    fields = "IdxMax($close, 5)", "WMA($signal, 3)"
    with compatshim.applied(disable=[INDEX, WMA]):
        start(folder, backend)
        old = LinearModel().fit(data := dataset(*fields))
        expected = old.predict(data)
    data = dataset(*fields)
    with told_to_retrain(INDEX, WMA):
        assert old.predict(data).equals(expected)
    new = LinearModel().fit(data)
    assert not new.predict(data).equals(expected) and new.predict(dataset(*fields)).equals(new.predict(data))
    saved = pickle.dumps(new)
    assert_refused(lambda: pickle.loads(saved), INDEX, ["absent", "disabled"])


def test_a_model_whose_data_has_no_gap_loads_anywhere(folder):
    start(folder)
    config = dataset_config(features=["IdxMax($close, 5)"])
    config["kwargs"]["handler"]["kwargs"]["instruments"] = STOCKS[1:4]
    saved = pickle.dumps(model := LinearModel().fit(init_instance_by_config(config)))
    assert np.array_equal(served(lambda: pickle.loads(saved).coef_, "absent", INDEX), model.coef_)


def test_a_value_from_the_cache_in_memory_strikes_again(folder):
    start(folder)
    for _ in range(2):
        before = count(INDEX)
        D.features(STOCKS[:1], ["IdxMax($close, 5) / 5"], DAYS[40], DAYS[60])
        assert count(INDEX) == before + 1


def test_the_cache_on_disk_serves_neither_form_as_the_other(folder, tmp_path):
    def average():
        return D.features(STOCKS[:1], ["WMA($factor, 4)"], DAYS[10], DAYS[12], disk_cache=1).iloc[-1, 0]

    start(folder, dataset_cache="SimpleDatasetCache", local_cache_path=str(tmp_path / "cache"))
    assert C["dataset_cache"]
    for _ in range(2):
        assert average() == 1
        with compatshim.applied(disable=WMA):
            assert average() == 0.25
    assert len(list((tmp_path / "cache").iterdir())) == 1


def test_a_cache_of_the_whole_calendar_keeps_its_expanding_values(folder):
    start(folder)
    query = STOCKS[1], "IdxMax($close, 0)", DAYS[90], DAYS[90], "day"
    whole = D.features([STOCKS[1]], [query[1]], DAYS[0], DAYS[90]).iloc[-1, 0]
    assert DiskExpressionCache(LocalExpressionProvider()).expression(*query).tolist() == [whole]
    found = DiskDatasetCache(LocalDatasetProvider()).dataset([query[0]], [query[1]], *query[2:])
    assert whole > 1 and found.iloc[:, 0].tolist() == [whole]


def test_a_column_that_is_filtered_out_makes_no_need(folder):
    start(folder)
    config = dataset_config(features=["IdxMax($close, 5)", "$signal"])
    config["kwargs"]["handler"]["kwargs"]["infer_processors"] = [FilterCol(col_list=["$signal"])]
    saved = pickle.dumps(model := LinearModel().fit(init_instance_by_config(config)))
    assert np.array_equal(served(lambda: pickle.loads(saved).coef_, "absent", INDEX), model.coef_)


def test_nested_conditions_load_each_operand_about_once(folder, monkeypatch):
    start(folder)
    loads, original, field = [], Delta._load_internal, "0"
    monkeypatch.setattr(Delta, "_load_internal", lambda *args: loads.append(args) or original(*args))
    for level in range(8):
        field = f"If(Gt(Delta($close, 1), {level}), {level}, {field})"
    D.features(STOCKS[1:2], [field], DAYS[5], DAYS[9])
    assert len(loads) == 2


def test_gats_forecasts_a_day_from_that_day_alone(folder, tmp_path):
    def fitted():
        torch.manual_seed(0)
        model = GATs(d_feat=2, hidden_size=4, num_layers=1, n_epochs=1, n_jobs=0, GPU=-1, metric="loss")
        model.fit(data, {}, save_path=str(tmp_path / "weights"))
        return model

    start(folder)
    data = dataset("$signal", "$noise", steps=2)
    data.segments.update(train=DAYS[[60, 64]].tolist(), valid=DAYS[[65, 68]].tolist(), test=DAYS[[70, 77]].tolist())
    with unpatched():
        old = fitted()
        expected = old.predict(data)
    with told_to_retrain(GATS):
        assert old.predict(data).equals(expected)
    whole = (new := fitted()).predict(data)
    assert whole.index.equals(expected.index)
    data.segments["test"] = DAYS[[72, 72]].tolist()
    np.testing.assert_allclose(one := new.predict(data), whole[one.index], atol=1e-6)
    saved = pickle.dumps(new)
    assert_refused(lambda: pickle.loads(saved), GATS, ["absent"])
