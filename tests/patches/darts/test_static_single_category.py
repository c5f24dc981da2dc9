"""Patches: darts.static_single_category
Needs: darts>=0.27 darts<0.34
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from sklearn.preprocessing import OneHotEncoder

import compatshim

ID = "darts.static_single_category"


def items(sale="no"):
    tables = [pd.DataFrame({"new": ["no"], "sale": [sale], "size": [size]}) for size in "LS"]
    return [TimeSeries.from_values(np.arange(3.0), static_covariates=table) for table in tables]


def one_hot():
    return StaticCovariatesTransformer(transformer_cat=OneHotEncoder())


def encoded(transformer):
    return transformer.transform(items())[0].static_covariates.iloc[0].to_dict()


def test_it_warns_while_off():
    with compatshim.applied(strict=True), pytest.warns(compatshim.CompatshimWarning, match=ID):
        one_hot().fit(items())


def test_it_is_quiet_without_the_bug(recwarn):
    with compatshim.applied(strict=True):
        one_hot().fit(items(sale="yes"))
        StaticCovariatesTransformer().fit(items())
    assert not [each for each in recwarn if each.category is compatshim.CompatshimWarning]


def test_what_was_fitted_unpatched_keeps_its_output():
    transformer = one_hot().fit(items())
    expected, saved = encoded(transformer), pickle.dumps(transformer)
    with compatshim.applied(enable=ID, strict=True):
        assert encoded(pickle.loads(saved)) == expected


def test_what_was_fitted_patched_is_right_without_the_patch():
    with compatshim.applied(enable=ID, strict=True):
        saved = pickle.dumps(one_hot().fit(items()))
    assert b"compatshim" not in saved
    transformer = pickle.loads(saved)
    assert encoded(transformer) == {"new_no": 1, "sale_no": 1, "size_L": 1, "size_S": 0}
    decoded = transformer.inverse_transform(transformer.transform(items()))
    assert decoded[1].static_covariates.iloc[0].tolist() == ["no", "no", "S"]
