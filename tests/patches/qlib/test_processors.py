"""Each processor changes the right columns, once.

Patches: qlib.section_processor qlib.section_fields_group qlib.group_keys
Needs: pyqlib>=0.9.6
"""

import pickle

import joblib
import numpy as np
import pandas as pd
import pytest
import qlib
from qlib.contrib.data.processor import ConfigSectionProcessor
from qlib.data.dataset.processor import ProcessInf

pytestmark = pytest.mark.usefixtures("patched")

VALUES = np.array([2.0, 5, 10, 17, 26])


def one_day(*columns):
    index = pd.MultiIndex.from_product(
        [pd.to_datetime(["2022-01-03"]), list("ABCDE")], names=["datetime", "instrument"]
    )
    return pd.DataFrame(dict.fromkeys(columns, VALUES), index)


def normalised(values):
    centred = values - np.median(values)
    return centred / np.median(np.abs(centred)) / 1.4826


@pytest.mark.parametrize(("name", "offset"), [("KLOW2", 0), ("KUP2", 0), ("MAX5", 1)])
def test_a_column_that_two_patterns_match_is_normalised_once(name, offset):
    saved = pickle.dumps(ConfigSectionProcessor("feature"))
    result = pickle.loads(saved)(one_day(("feature", name), ("feature", "MA5"), ("other", name)))
    assert np.allclose(result["feature", name], normalised(np.sqrt(VALUES - offset)))
    assert np.allclose(result["feature", "MA5"], normalised(VALUES))
    assert np.array_equal(result["other", name], VALUES) and b"compatshim" not in saved


def test_a_processor_that_was_saved_earlier_gives_the_same_features():
    processor = ConfigSectionProcessor()
    del processor.normalises_once
    assert processor(one_day(("feature", "MAX5")))["feature", "MAX5"].tolist() == [0] * 5


class OwnCall(ConfigSectionProcessor):
    def __call__(self, df):
        return super().__call__(df)


class OwnTransform(ConfigSectionProcessor):
    def _transform(self, df):
        return super()._transform(df)


@pytest.mark.parametrize("kind", [OwnCall, OwnTransform])
def test_a_subclass_that_calls_qlibs_method_keeps_to_its_group(kind):
    result = pickle.loads(pickle.dumps(kind("feature")))(one_day(("feature", "KMID"), ("label", "LABEL0")))
    assert np.allclose(result["feature", "KMID"], normalised(VALUES))
    assert np.array_equal(result["label", "LABEL0"], VALUES)


@pytest.mark.skipif(qlib.__version__ != "0.9.6", reason="later releases add no level")
def test_infinities_are_replaced_across_a_month_without_rows():
    days = pd.to_datetime(["2022-01-03", "2022-03-01"])
    index = pd.MultiIndex.from_product([days, ["A", "B"]], names=["datetime", "instrument"])
    with joblib.parallel_backend("threading"):
        result = ProcessInf()(pd.DataFrame({"x": [1, np.inf, np.inf, 4]}, index))
    pd.testing.assert_frame_equal(result, pd.DataFrame({"x": [1.0, 1, 4, 4]}, index))
