"""A StaticCovariatesTransformer and the model that it feeds agree, whichever of them was fitted with the bug.

Patches: darts.static_onehot_positions darts.static_single_category
Needs: darts>=0.27 darts<0.34
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from darts.models import DLinearModel, LinearRegressionModel
from sklearn.preprocessing import OneHotEncoder
from support.serving import served, told_to_retrain, unpatched

import compatshim
from compatshim.kit.repro import QUIET

POSITIONS, SINGLE = "darts.static_onehot_positions", "darts.static_single_category"
TABLE = pd.DataFrame(
    {"new": "no", "sale": "no", "colour": ["red", "blue", "red"], "price": [1.0, 0, 2], "size": ["S", "M", "L"]}
)
CASES = {
    "positions": ([POSITIONS], ["colour", "price", "size"], ["size", "colour"]),
    "single": ([SINGLE], ["new", "sale", "size"], None),
    "both": ([POSITIONS, SINGLE], list(TABLE), ["new", "sale", "size", "colour"]),
}
pytestmark = pytest.mark.usefixtures("patched")


@pytest.fixture(params=CASES)
def case(request):
    return CASES[request.param]


def items(columns):
    values = np.random.RandomState(0).rand(3, 12) + np.arange(3)[:, None] ** 2
    return [TimeSeries.from_values(values[row], static_covariates=TABLE.loc[[row], columns]) for row in range(3)]


def fitted(columns, cols_cat):
    return StaticCovariatesTransformer(transformer_cat=OneHotEncoder(), cols_cat=cols_cat).fit(items(columns))


def output(transformer, columns):
    return transformer.transform(items(columns)[0]).static_covariates.iloc[0].to_dict()


def forecasts(model, transformer, columns):
    return [each.values().tolist() for each in model.predict(2, transformer.transform(items(columns)))]


def test_the_columns_are_right_and_stay_so_without_compatshim(case):
    ids, columns, cols_cat = case
    saved = pickle.dumps(fitted(columns, cols_cat))
    right = {"new_no": 1, "sale_no": 1, "colour_blue": 0, "colour_red": 1, "price": 0.5}
    right = {name: value for name, value in right.items() if name.split("_")[0] in columns}
    right.update(size_L=0, size_M=0, size_S=1)
    assert list(served(lambda: output(pickle.loads(saved), columns), "absent", ids[0]).items()) == list(right.items())
    transformer = pickle.loads(saved)
    decoded = transformer.inverse_transform(transformer.transform(items(columns)))
    assert decoded[1].static_covariates.iloc[0].tolist() == TABLE.loc[1, columns].tolist()


@pytest.mark.parametrize(
    ("columns", "cols_cat"), [(["price", "colour", "size"], ["size", "colour"]), (["new", "size"], None)]
)
def test_values_that_were_right_stay_where_they_are(columns, cols_cat):
    with unpatched():
        expected = output(fitted(columns, cols_cat), columns)
    with told_to_retrain():
        found = output(fitted(columns, cols_cat), columns)
    assert list(found.values()) == list(expected.values()) and (cols_cat or found == expected)


def test_an_old_model_keeps_its_forecasts_with_any_transformer(case):
    ids, columns, cols_cat = case
    with unpatched():
        old = fitted(columns, cols_cat)
        model = LinearRegressionModel(lags=1).fit(old.transform(items(columns)))
        expected = forecasts(model, old, columns)
    with told_to_retrain(*ids):
        assert forecasts(model, old, columns) == expected
    assert forecasts(model, old.fit(items(columns)), columns) == expected
    assert forecasts(model, fitted(columns, cols_cat), columns) == expected
    assert forecasts(model, fitted(columns, cols_cat).fit(items(columns)), columns) == expected


def test_it_transforms_any_collection():
    columns = list(TABLE)
    transformer = StaticCovariatesTransformer().fit(items(columns))
    assert transformer.transform([]) == []
    assert len(transformer.transform(dict(enumerate(items(columns))).values())) == 3


def test_a_new_model_and_its_transformer_need_nothing(case):
    ids, columns, cols_cat = case
    transformer = fitted(columns, cols_cat)
    model = LinearRegressionModel(lags=1).fit(transformer.transform(items(columns)))
    saved = pickle.dumps((model, transformer))
    with told_to_retrain():
        expected = forecasts(model, transformer, columns)
    assert served(lambda: forecasts(*pickle.loads(saved), columns), "absent", ids[0]) == expected


def test_weights_alone_go_by_their_record(monkeypatch):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    _, columns, cols_cat = CASES["positions"]

    def network():
        return DLinearModel(4, 2, n_epochs=1, const_init=False, pl_trainer_kwargs=dict(QUIET))

    def trained_and_loaded(patches):
        with patches:
            transformer = fitted(columns, cols_cat)
            (model := network()).fit(transformer.transform(items(columns))).save("model.pt")
            expected = forecasts(model, transformer, columns)
        (model := network()).load_weights("model.pt")
        return expected, forecasts(model, fitted(columns, cols_cat), columns)

    for patches in (compatshim.applied(), compatshim.applied(disable=POSITIONS)):
        expected, found = trained_and_loaded(patches)
        assert found == expected
    with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_ENABLE={POSITIONS}"):
        trained_and_loaded(unpatched())
