"""Patches: darts.ope_negative_sum darts.smape_zeros darts.coverage_missing_values
Needs: darts>=0.29 darts<0.47
"""

import functools
import sys

import numpy as np
import pytest
import wrapt
from darts import TimeSeries
from darts.metrics import metrics

import compatshim
from compatshim.patches.darts.metrics._rebuilt_metrics import wrap_core

LOSSES, FORECAST = TimeSeries.from_values(np.array([1.0, -5])), TimeSeries.from_values(np.array([-2.0, -3]))
NEW_DECORATOR = """
def doubling(func):
    @wraps(func)
    def doubled(*args, **kwargs):
        return [2 * score for score in func(*args, **kwargs)]

    return doubled
"""


class Replacing:
    """The part of a patcher that wrap_core uses."""

    def __init__(self, monkeypatch):
        self.replace = lambda owner, name, make: monkeypatch.setattr(owner, name, make(getattr(owner, name)))


def plain(function):
    return functools.wraps(function)(lambda *args, **kwargs: function(*args, **kwargs))


def proxy(function):
    return wrapt.FunctionWrapper(function, lambda original, _, args, kwargs: original(*args, **kwargs))


def test_a_decorator_that_a_release_adds_is_kept(monkeypatch):
    home = dict(vars(sys.modules[metrics.multi_ts_support.__module__]))
    exec(NEW_DECORATOR, home)
    monkeypatch.setattr(metrics, "ope", home["doubling"](metrics.ope))
    with compatshim.applied(strict=True, only=["darts.ope_negative_sum"]):
        assert metrics.ope([LOSSES] * 2, [FORECAST] * 2) == pytest.approx([50, 50])


def test_two_changes_to_one_core_stack_and_reach_the_metrics_built_on_it(monkeypatch):
    wrap_core(Replacing(monkeypatch), metrics, "ae", lambda core, *args, **kwargs: core(*args, **kwargs) + 1)
    wrap_core(Replacing(monkeypatch), metrics, "ae", lambda core, *args, **kwargs: core(*args, **kwargs) * 10)
    assert metrics.ae(LOSSES, FORECAST).tolist() == [40, 30] and metrics.mae(LOSSES, FORECAST) == 35


@pytest.mark.parametrize("wrapper", [plain, proxy])
def test_an_unknown_wrapper_fails_the_patch_and_stays(monkeypatch, wrapper):
    wrapped = wrapper(metrics.ope)
    monkeypatch.setattr(metrics, "ope", wrapped)
    failure = pytest.raises(compatshim.PatchError, match="ope to be a function under darts' own decorators")
    with failure, compatshim.applied(strict=True, only=["darts.ope_negative_sum"]):
        pass
    assert metrics.ope is wrapped
