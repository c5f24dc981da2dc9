"""Lets Lightning be imported without pkg_resources. darts swallows that error, and leaves out its neural models."""

import sys
from importlib.util import find_spec
from types import ModuleType

from compatshim import Patcher, PatchError
from compatshim.kit.lightning.namespaces import lend_pkg_resources

__all__ = ["lend_pkg_resources", "require_timely"]


def require_timely(module: ModuleType, patcher: Patcher) -> None:
    """Say so if darts has tried Lightning already, and given up on it."""
    has_given_up = "darts.models.forecasting.baselines" in sys.modules and "pytorch_lightning" not in sys.modules
    if has_given_up and "__getattr__" not in vars(module) and find_spec("torch"):
        raise PatchError("it must be on before darts.models is imported")
