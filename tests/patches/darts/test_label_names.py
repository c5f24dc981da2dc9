"""Patches: darts.label_names_without_lags
Needs: darts>=0.28 darts<0.32
"""

from darts.models import LinearRegressionModel

import compatshim
from compatshim.patches.darts._toy import waves


def strikes():
    return sum(each.count for each in compatshim.strikes() if each.id == "darts.label_names_without_lags")


def test_it_strikes_when_the_names_are_read_and_not_in_fit(patched):
    before = strikes()
    model = LinearRegressionModel(lags_past_covariates=1).fit(*waves(2))
    assert LinearRegressionModel(lags=1).fit(waves(1)[0]).lagged_label_names == ["0_target_hrz0"]
    assert strikes() == before
    assert model.lagged_label_names == ["0_target_hrz0"]
    assert strikes() == before + 1
