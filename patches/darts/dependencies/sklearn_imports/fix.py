"""Lets darts import `_check_fit_params`, which scikit-learn now calls `_check_method_params`."""

from types import ModuleType

from sklearn.utils import validation

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.during_import().add(validation, "_check_fit_params", patcher.expect(validation, "_check_method_params"))
