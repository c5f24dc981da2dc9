"""A model keeps the columns that it was fitted on, or is refused, however it and its dataset were saved.

Patches: qlib.nested_loader_columns
Needs: pyqlib==0.9.6
"""

import pickle

import pandas as pd
import pytest
import qlib
from qlib.contrib.model.linear import LinearModel
from qlib.data.dataset import TSDatasetH
from qlib.data.dataset.handler import DataHandler, DataHandlerLP
from qlib.data.dataset.loader import DataLoaderDH, NestedDataLoader
from qlib.data.dataset.processor import DropnaProcessor, Processor
from qlib.utils.serial import Serializable
from qlib.workflow import R
from support.qlib_tasks import SEGMENTS, Regression, Table, dataset, nested, reloaded
from support.serving import assert_refused, served, told_to_retrain, unpatched

import compatshim

ID = "qlib.nested_loader_columns"
pytestmark = pytest.mark.usefixtures("patched")


def by_pickle(value, name):
    saved = pickle.dumps(value)
    return lambda: pickle.loads(saved)


def by_to_pickle(value, name):
    value.to_pickle(name)
    return lambda: Serializable.load(name)


@pytest.fixture(params=["pickle", "to_pickle", "recorder"])
def save(request, tmp_path):
    if request.param != "recorder":
        return {"pickle": by_pickle, "to_pickle": by_to_pickle}[request.param]
    options = {"uri": f"file:{tmp_path}/mlruns", "default_exp_name": "test"}
    manager = {"class": "MLflowExpManager", "module_path": "qlib.workflow.expm", "kwargs": options}
    qlib.init(provider_uri=str(tmp_path), exp_manager=manager)
    with R.start():
        recorder = R.get_recorder()

    def by_recorder(value, name):
        recorder.save_objects(**{name: value})
        return lambda: recorder.load_object(name)

    return by_recorder


def fitted(data):
    model = LinearModel().fit(data)
    return model, model.predict(data)


def labels(second="label.y"):
    return NestedDataLoader([Table(0, "feature.a", "label.y"), Table(1, second)])


def test_what_was_fitted_with_the_fix_loads_only_with_it(save):
    model, expected = fitted(data := nested())
    load_model, load_data = save(model, "model"), save(data, "dataset")
    with told_to_retrain():
        assert len(model.coef_) == 2
        assert load_model().predict(reloaded(load_data())).equals(expected)
        assert load_model().predict(nested()).equals(expected)
    assert_refused(load_model, ID)
    assert_refused(load_data, ID, ["absent", "disabled"])


def test_what_the_bug_did_not_strike_loads_anywhere(save):
    model, expected = fitted(data := nested("b"))
    load_model, load_data = save(model, "model"), save(data, "dataset")
    assert served(lambda: load_model().predict(reloaded(load_data())), "absent", ID).equals(expected)


@pytest.mark.parametrize("anew", [False, True])
def test_an_old_model_keeps_its_forecast(save, anew):
    with unpatched():
        model, expected = fitted(data := nested())
    load_model, load_data = save(model, "model"), save(data, "dataset")
    with told_to_retrain(ID):
        given = nested() if anew else reloaded(load_data())
        columns = given.handler.get_cols()
        assert load_model().predict(dataset=given).equals(expected) and load_model()(given).equals(expected)
    assert given.handler.get_cols() == columns


def test_an_old_model_is_finetuned_on_its_old_columns_and_refitted_on_the_new():
    with unpatched():
        model = Regression().fit(nested())
        expected = model.predict(nested())
    with told_to_retrain(ID):
        model.finetune(nested())
        assert model.predict(nested()).equals(expected)
    with told_to_retrain():
        assert model.fit(nested()).predict(nested()).equals(Regression().fit(nested()).predict(nested()))


def test_a_new_model_and_an_old_dataset():
    with unpatched():
        old = nested()
    with told_to_retrain(ID):
        model, expected = fitted(reloaded(old))
        assert model.predict(nested()).equals(expected)
    assert b"compatshim" not in pickle.dumps(model)
    with pytest.raises(compatshim.PatchError, match="Build the dataset anew"):
        fitted(nested())[0].predict(old)


def test_an_old_model_is_refused_where_its_columns_cannot_be_made_again():
    with unpatched():
        model, _ = fitted(nested())
    cast = nested()
    cast.handler = DataHandlerLP.cast(cast.handler)
    for data in (cast, dataset(DataLoaderDH(nested().handler))):
        with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={ID}"):
            model.predict(data)


def test_living_objects_stop_while_the_patch_is_off():
    model, expected = fitted(data := nested())
    with compatshim.applied(disable=ID):
        for call in (lambda: model.predict(nested()), data.handler.setup_data, data.handler.data_loader.load):
            with pytest.raises(compatshim.PatchError, match=ID):
                call()
        assert b"compatshim" in pickle.dumps(model)
    assert model.predict(data).equals(expected)


class KeepsTheFirst(Processor):
    def __call__(self, df):
        return df.rename(columns={"label_x": "label"}, level=0)


@pytest.mark.parametrize(
    "script",
    [
        lambda: labels().load()["label_x"],
        lambda: labels().load().label_y,
        lambda: labels().load().dropna()["label_y", "y"],
        lambda: labels().load().loc[:, "label_x"],
        lambda: labels().load().drop(columns="label_y", level=0),
        lambda: DataHandler(data_loader=labels()).fetch(col_set="label_x"),
        lambda: dataset(labels()).prepare("train", col_set=["feature", "label_x"]),
        lambda: dataset(labels(), DropnaProcessor("label_x")),
        lambda: dataset(labels(), KeepsTheFirst()),
    ],
)
def test_a_script_that_uses_the_suffixes_is_told_of_the_patch(script):
    with pytest.raises(compatshim.PatchError, match=f"no column 'label_[xy]'.*COMPATSHIM_DISABLE={ID}"):
        script()
    with compatshim.applied(disable=ID):
        script()


def test_the_frame_is_otherwise_an_ordinary_one():
    frame = labels().load()
    assert frame["label"].equals(Table(1, "label.y").load()["label"])
    saved = pickle.dumps(frame)
    assert (
        b"compatshim" not in saved and type(pickle.loads(saved)) is pd.DataFrame and pickle.loads(saved).equals(frame)
    )
    frame["label_x", "y"] = 1
    assert frame["label_x"].eq(1).all(axis=None)
    assert type(labels("label.z").load()) is pd.DataFrame


def test_a_time_series_model_keeps_its_forecast():
    def windows():
        return TSDatasetH(2, handler=nested().handler, segments=SEGMENTS)

    class Echo(Regression):
        def predict(self, dataset, segment="test"):
            samples = dataset.prepare(segment, col_set="feature")
            return [samples[row].tolist() for row in range(len(samples))]

    with unpatched():
        model = Echo().fit(nested())
        expected = model.predict(windows())
    with told_to_retrain(ID):
        assert model.predict(windows()) == expected
