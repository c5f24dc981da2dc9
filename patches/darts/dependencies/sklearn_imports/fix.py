"""Lets darts import `_check_fit_params`, which scikit-learn now calls `_check_method_params`."""

from types import ModuleType

from sklearn.utils import validation

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not hasattr(validation, "_check_fit_params"):  # the module is about to import it
        BUG.strikes()
    patcher.during_import().add(validation, "_check_fit_params", patcher.expect(validation, "_check_method_params"))
