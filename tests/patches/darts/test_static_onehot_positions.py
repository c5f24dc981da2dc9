"""Patches: darts.static_onehot_positions
Needs: darts>=0.27 darts<0.41
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from sklearn.preprocessing import OneHotEncoder

import compatshim

ID = "darts.static_onehot_positions"
TABLE = pd.DataFrame({"colour": ["red", "blue", "red"], "price": [1.0, 0, 2], "size": ["S", "M", "L"]})


def items(columns=TABLE.columns):
    return [TimeSeries.from_values(np.zeros(3)).with_static_covariates(TABLE.loc[[row], columns]) for row in range(3)]


def fitted(cols_cat=("size", "colour"), columns=TABLE.columns):
    return StaticCovariatesTransformer(transformer_cat=OneHotEncoder(), cols_cat=list(cols_cat)).fit(items(columns))


def output(transformer, columns=TABLE.columns):
    return transformer.transform(items(columns)[0]).static_covariates


def test_while_off_it_warns_and_moves_nothing():
    before = output(fitted())
    with compatshim.applied(strict=True), pytest.warns(compatshim.CompatshimWarning, match=ID):
        assert output(fitted()).equals(before)


def test_it_is_quiet_where_no_value_would_move(recwarn):
    adjacent = ["price", "colour", "size"]
    before = output(fitted(columns=adjacent), adjacent)
    with compatshim.applied(strict=True):
        fitted(["colour", "size"])
        assert (output(fitted(columns=adjacent), adjacent).to_numpy() == before.to_numpy()).all()
    assert not [each for each in recwarn if each.category is compatshim.CompatshimWarning]


def test_a_saved_transformer_keeps_its_output_either_way():
    old = pickle.dumps(fitted())
    wrong, right = output(pickle.loads(old)), output(fitted(["colour", "size"]))
    with compatshim.applied(enable=ID, strict=True):
        new = pickle.dumps(fitted())
        assert output(pickle.loads(old)).equals(wrong)
    assert b"compatshim" not in new
    assert output(pickle.loads(new)).equals(right)
    assert not right.equals(wrong)
