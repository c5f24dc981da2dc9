"""Patches: darts.static_fewer_categories
Needs: darts>=0.27 darts<0.44
"""

import pickle

import numpy as np
import pandas as pd
import pytest
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer
from sklearn.preprocessing import OneHotEncoder

import compatshim

ID = "darts.static_fewer_categories"
TABLE = pd.DataFrame({"colour": list("rgbr"), "price": [0, 0.25, 0.5, 1], "size": list("SLLS")})


def items(table=TABLE):
    return [TimeSeries.from_values(np.zeros(3), static_covariates=table.iloc[[row]]) for row in range(len(table))]


def rows(series):
    return pd.concat([each.static_covariates for each in series], ignore_index=True)


@pytest.mark.parametrize("only", [None, [ID]])
@pytest.mark.parametrize("options", [{"drop": "first"}, {"drop": "if_binary"}, {"max_categories": 2}])
def test_each_column_holds_its_category_in_any_order(options, only, recwarn):
    encoder = OneHotEncoder(**options).fit(TABLE[["colour", "size"]])
    expected = pd.DataFrame(
        encoder.transform(TABLE[["colour", "size"]]).toarray(), columns=encoder.get_feature_names_out()
    ).assign(price=TABLE["price"])
    transformer = StaticCovariatesTransformer(transformer_cat=OneHotEncoder(**options), cols_cat=["size", "colour"])
    with compatshim.applied(strict=True, only=only):
        saved = pickle.dumps(transformer.fit(items()))
    assert not [each for each in recwarn if each.category is compatshim.CompatshimWarning]
    assert b"compatshim" not in saved
    transformer = pickle.loads(saved)
    encoded = transformer.transform(items())
    assert rows(encoded).to_dict("list") == expected.to_dict("list")
    assert rows(transformer.inverse_transform(encoded)).iloc[0].tolist() == ["r", 0, "S"]


@pytest.mark.parametrize("columns", [["land", "colour"], ["land", "colour", "size"]])
def test_a_covariate_that_loses_its_only_column_is_refused(patched, columns):
    series = items(TABLE.assign(land="NL")[columns])
    with pytest.raises(ValueError, match=rf"\['NL'\].*if_binary.*{ID}$"):
        StaticCovariatesTransformer(transformer_cat=OneHotEncoder(drop="first")).fit(series)
    encoded = StaticCovariatesTransformer(transformer_cat=OneHotEncoder(drop="if_binary")).fit_transform(series)
    assert rows(encoded)["colour_r"].tolist() == [1, 0, 0, 1]
