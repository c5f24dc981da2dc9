"""What is written to Qlib's files can be read again, from the right folder.

Patches: qlib.feature_storage_overwrite qlib.instrument_storage_write qlib.instruments_across_frequencies
"""

import pickle

import numpy as np
import pandas as pd
import pytest
import qlib
from qlib.config import C
from qlib.contrib.model.linear import LinearModel
from qlib.data import D
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP
from qlib.data.dataset.loader import QlibDataLoader
from qlib.data.storage.file_storage import FileFeatureStorage, FileInstrumentStorage
from support.serving import assert_refused

import compatshim
from compatshim.patches.qlib._toy import WEEK, provide_on_threads, provide_two_frequencies

pytestmark = pytest.mark.usefixtures("patched")
LISTS = "qlib.instruments_across_frequencies"


@pytest.fixture(autouse=True)
def no_redis(monkeypatch):
    """With any cache on disk, qlib.init would try to reach a Redis server."""
    monkeypatch.setattr("qlib.utils.can_use_cache", lambda: False)


def test_a_feature_behaves_like_a_series():
    provide_on_threads(A=[10] * 5)
    storage, random = FileFeatureStorage("A", "open", "day"), np.random.default_rng(0)
    storage.write([1, 2, 3], 8)
    expected = storage.data
    for action in random.choice(["write", "rewrite", "rebase"], 60):
        first, values = int(random.integers(12)), random.choice([1, 2, np.nan], random.integers(1, 5))
        new = pd.Series(values, range(first, first + len(values)))
        if action == "rebase" and first <= expected.index[-1]:
            storage.rebase(first, new.index[-1])
            expected = expected.reindex(new.index)
        elif action != "rebase":
            getattr(storage, action)(values, first)
            merged = {**(expected.to_dict() if action == "write" else {}), **new.to_dict()}
            expected = pd.Series(merged).reindex(range(min(merged), max(merged) + 1))
        pd.testing.assert_series_equal(storage.data, expected, check_dtype=False, check_index_type=False)


def test_a_market_that_was_changed_can_be_queried():
    provide_on_threads(A=[10] * 5, B=[10] * 5, C=[10] * 5)
    market = FileInstrumentStorage("all", "day")
    market.update({"B": [(WEEK[0], WEEK[0]), ("2022-01-06", "2022-01-07")]})
    del market["A"]
    found = D.features(D.instruments("all"), ["$close"]).groupby(level="instrument").size()
    assert found.to_dict() == {"B": 3, "C": 5}


def stocks(freq):
    return list(D.features(D.instruments("all"), ["$close"], freq=freq, disk_cache=1).index.unique("instrument"))


def test_each_frequency_has_its_own_stocks_whatever_the_cache_on_disk_holds(tmp_path):
    provide_two_frequencies(by_day="AB", by_minute="BC")
    cache = {"dataset_cache": "SimpleDatasetCache", "local_cache_path": str(tmp_path / "cache")}
    qlib.init(provider_uri=C["provider_uri"], kernels=1, joblib_backend="threading", **cache)
    with compatshim.applied(disable=LISTS):
        assert [stocks("day"), stocks("1min")] == [["A", "B"], ["B"]]
    assert [stocks("1min"), stocks("day")] == [["B", "C"], ["A", "B"]]


def test_a_folder_without_the_list_still_borrows_it():
    provide_two_frequencies(by_day="AB", by_minute="BC")
    FileInstrumentStorage("all", "1min").uri.unlink()
    assert [stocks("day"), stocks("1min")] == [["A", "B"], ["B"]]


def test_an_old_model_is_stopped_only_where_the_other_stocks_change_its_features():
    def dataset(processor):
        loader = QlibDataLoader({"feature": ["$close"], "label": ["$factor"]}, freq="1min")
        handler = DataHandlerLP("all", data_loader=loader, infer_processors=[processor])
        return DatasetH(handler, dict.fromkeys(["train", "test"], (WEEK[0], WEEK[4])))

    provide_two_frequencies(by_day="AB", by_minute="BC")
    stocks("day")
    with compatshim.applied(disable=LISTS):
        filled, ranked = (LinearModel().fit(dataset(each)) for each in ("Fillna", "CSRankNorm"))
    assert len(filled.predict(dataset("Fillna"))) == 10
    with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={LISTS}"):
        ranked.predict(data := dataset("CSRankNorm"))
    saved = pickle.dumps(LinearModel().fit(data))
    assert_refused(lambda: pickle.loads(saved), LISTS, ["absent"])
