"""Patches: gluonts.rotbaum_save
Needs: gluonts>=0.14,<0.14.3 xgboost
"""

import pytest
from gluonts.ext.rotbaum import TreePredictor


def test_models_that_do_not_pickle_are_refused_and_spare_the_earlier_save(patched, tmp_path):
    predictor = TreePredictor("D", 1)
    predictor.model_list = ["earlier"]
    predictor.serialize(tmp_path)
    predictor.model_list = [lambda: None]
    with pytest.raises(ValueError, match=r"can't be pickled.*=gluonts.rotbaum_save$"):
        predictor.serialize(tmp_path)
    assert TreePredictor.deserialize(tmp_path).model_list == ["earlier"]
