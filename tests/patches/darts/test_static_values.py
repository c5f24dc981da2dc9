"""Fixes that change the values of static covariates, and the transformers and models that were fitted without them.

Patches: darts.static_codes_of_other_column darts.static_series_as_objects darts.window_static_rows_swapped
Needs: darts>=0.27
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.dataprocessing.transformers import Scaler, StaticCovariatesTransformer, WindowTransformer
from darts.models import LinearRegressionModel
from sklearn.preprocessing import OneHotEncoder
from support.headers import are_installed
from support.serving import assert_refused, told_to_retrain, unpatched

import compatshim

pytestmark = pytest.mark.usefixtures("patched")
CODES, OBJECTS = "darts.static_codes_of_other_column", "darts.static_series_as_objects"
ROWS = [
    {"store": 10, "kind": "b", "size": 1.1},
    {"store": 20, "kind": "b", "size": 2},
    {"store": 50, "kind": "a", "size": 5},
]
NOISE = np.random.default_rng(0).normal(size=(12, 2))
has_objects = pytest.mark.skipif(not are_installed(["darts<0.48"]), reason="fixed upstream")
BOTH = pytest.mark.parametrize("patch_id", [CODES, pytest.param(OBJECTS, marks=has_objects)])


def stores(patch_id=CODES):
    given = [pd.DataFrame([row]) if patch_id == CODES else pd.Series(row) for row in ROWS]
    return [TimeSeries.from_values(NOISE[:, 0] + n, static_covariates=each) for n, each in enumerate(given)]


def transformer(patch_id):
    return StaticCovariatesTransformer(cols_cat=["store", "kind"] if patch_id == CODES else None)


def table(series):
    return pd.concat([each.static_covariates for each in series]).astype(float)


@pytest.mark.parametrize("encoder", [lambda: None, OneHotEncoder])
@pytest.mark.parametrize("listed", [["store"], ["store", "kind"], ["kind", "store"]])
def test_listed_numbers_are_encoded_as_if_both_lists_were_given(encoder, listed):
    found = StaticCovariatesTransformer(transformer_cat=encoder(), cols_cat=listed)
    in_order = sorted(listed, reverse=True)
    expected = StaticCovariatesTransformer(transformer_cat=encoder(), cols_num=["size"], cols_cat=in_order)
    encoded = found.fit_transform(stores())
    assert encoded == expected.fit_transform(stores())
    assert [each.static_covariates["store"].item() for each in found.inverse_transform(encoded)] == [10, 20, 50]


def test_objects_that_are_listed_as_numbers_shift_no_codes():
    series = [each.with_static_covariates(each.static_covariates.astype({"store": object})) for each in stores()]
    found = table(StaticCovariatesTransformer(cols_num=["store", "size"]).fit_transform(series))
    assert found["kind"].tolist() == [1, 1, 0] and found["store"].tolist() == [0, 0.25, 1]


@pytest.mark.parametrize("lists", [{}, {"cols_cat": ["kind"]}, {"cols_cat": ["store", "kind"]}])
def test_a_series_is_transformed_as_a_frame_is(lists):
    scaled = pickle.loads(pickle.dumps(Scaler().fit_transform(stores(OBJECTS))))
    found, expected = (StaticCovariatesTransformer(**lists).fit_transform(each) for each in (scaled, stores()))
    pd.testing.assert_frame_equal(table(found)[["kind", "size"]], table(expected)[["kind", "size"]])


@has_objects
def test_ids_and_columns_that_were_made_categorical_keep_their_codes():
    assert table(StaticCovariatesTransformer().fit_transform(stores(OBJECTS)))["store"].tolist() == [0, 1, 2]
    series = stores(OBJECTS)
    for each in series:
        each.static_covariates["size"] = each.static_covariates["size"].astype(pd.CategoricalDtype([1.1, 2, 5]))
    assert table(StaticCovariatesTransformer().fit_transform(series))["size"].tolist() == [0, 1, 2]


@BOTH
def test_a_new_transformer_and_its_model_need_no_patch(patch_id):
    fitted = transformer(patch_id).fit(stores(patch_id))
    model = LinearRegressionModel(lags=1).fit(series := fitted.transform(stores(patch_id)))
    saved, expected = pickle.dumps((fitted, model)), model.predict(1, series)
    with unpatched():
        fitted, model = pickle.loads(saved)
        assert model.predict(1, fitted.transform(stores(patch_id))) == expected


@BOTH
def test_an_old_model_works_with_its_own_transformer_and_is_refused_a_new_one(patch_id):
    with unpatched():
        old = transformer(patch_id)
        model = LinearRegressionModel(lags=1).fit(series := old.fit_transform(stores(patch_id)))
        expected = model.predict(1, series)
    corrected = Scaler().fit_transform([each[2:] for each in transformer(patch_id).fit_transform(stores(patch_id))])
    with pytest.raises(compatshim.PatchError, match=f"COMPATSHIM_DISABLE={patch_id}"):
        model.predict(1, corrected)
    with told_to_retrain(patch_id):
        assert model.predict(1, old.transform(stores(patch_id))) == expected
        assert model.predict(1, old.fit_transform(stores(patch_id))) == expected


def windows(*components, **options):
    series = TimeSeries.from_values(NOISE, columns=["a", "b"], static_covariates=pd.DataFrame({"size": [1.0, 2.0]}))
    sums = [
        {"function": "sum", "mode": "rolling", "window": 2 + n, "components": each} for n, each in enumerate(components)
    ]
    return WindowTransformer(sums, **options).transform(series)


def test_each_window_has_the_row_of_its_source():
    for result in windows("b", "a"), windows("b"), windows("a", "a"), windows(["b", "a"], keep_non_transformed=True):
        assert result.static_covariates["size"].tolist() == [" ab".index(name[-1]) for name in result.components]


def test_a_model_of_swapped_windows_keeps_to_the_rows_that_it_learnt():
    with unpatched():
        old = LinearRegressionModel(lags=1).fit(windows(["b", "a"]))
    with pytest.raises(compatshim.PatchError, match=r"darts\.window_static_rows_swapped"):
        old.predict(1, windows(["b", "a"])[3:])
    saved = pickle.dumps(LinearRegressionModel(lags=1).fit(windows(["b", "a"])))
    assert_refused(lambda: pickle.loads(saved), "darts.window_static_rows_swapped", ["absent"])
