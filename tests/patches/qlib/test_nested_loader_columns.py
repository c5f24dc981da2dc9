"""Only loaders that were built with the patch lose their doubled columns.

Patches: qlib.nested_loader_columns
Needs: pyqlib==0.9.6
"""

import pickle
import warnings

import pandas as pd
import pytest
from qlib.data.dataset.handler import DataHandler
from qlib.data.dataset.loader import DataLoader, NestedDataLoader

import compatshim

ID = "qlib.nested_loader_columns"
INDEX = pd.MultiIndex.from_tuples([(pd.Timestamp("2022-01-03"), "A")], names=["datetime", "instrument"])


class Label(DataLoader):
    def __init__(self, name):
        self.name = name

    def load(self, instruments=None, start_time=None, end_time=None):
        return pd.DataFrame({("label", self.name): [1.0]}, INDEX)


def loader(second="y"):
    return NestedDataLoader([Label("y"), Label(second)])


def groups(nested):
    return list(nested.load().columns.get_level_values(0))


def by_itself(nested):
    saved = pickle.dumps(nested)
    return lambda: pickle.loads(saved)


def in_a_handler(nested):
    DataHandler(data_loader=nested, init_data=False).to_pickle("handler.pkl")
    return lambda: DataHandler.load("handler.pkl").data_loader


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    compatshim.revert()


def test_it_speaks_when_off():
    with compatshim.applied(strict=True), pytest.warns(compatshim.CompatshimWarning, match=ID):
        assert groups(loader()) == ["label_x", "label_y"]


def test_it_is_quiet_without_a_shared_column():
    with compatshim.applied(strict=True), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert groups(loader("z")) == ["label", "label"]
    assert [item.message for item in caught if item.category is compatshim.CompatshimWarning] == []


@pytest.mark.parametrize("save", [by_itself, in_a_handler])
def test_a_loader_saved_unpatched_keeps_its_columns(save):
    load = save(loader())
    with compatshim.applied(enable=ID, strict=True), pytest.warns(compatshim.CompatshimWarning, match="without the"):
        assert groups(load()) == ["label_x", "label_y"]


@pytest.mark.parametrize("save", [by_itself, in_a_handler])
def test_a_loader_saved_patched_warns_where_the_patch_is_off(save):
    with compatshim.applied(enable=ID, strict=True):
        load = save(loader())
        assert groups(load()) == ["label"]
    with compatshim.applied(strict=True), pytest.warns(compatshim.CompatshimWarning, match="which is off here"):
        assert groups(load()) == ["label_x", "label_y"]


def test_what_is_saved_patched_does_not_refer_to_compatshim():
    with compatshim.applied(enable=ID, strict=True):
        assert b"compatshim" not in pickle.dumps(loader())
