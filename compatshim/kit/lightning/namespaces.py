"""Lets Lightning before 2.4 be imported without pkg_resources. Importing this module loads no library."""

from __future__ import annotations

import builtins
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Bug, Patcher


def _import(bug: Bug, name: str, *args: Any, **kwargs: Any) -> Any:
    try:
        return builtins.__import__(name, *args, **kwargs)
    except ModuleNotFoundError as error:
        if error.name != "pkg_resources":
            raise
    bug.strikes()
    return SimpleNamespace(declare_namespace=lambda package: None)


def lend_pkg_resources(module: ModuleType, patcher: Patcher) -> None:
    """Answer the module's call of `__import__("pkg_resources")`, while it runs.

    Its one use is to declare a namespace that no other package shares. `sys.modules` is not touched, so code that
    is imported meanwhile still finds pkg_resources absent. The patch's bug strikes if it is.
    """
    patcher.during_import().add(module, "__import__", partial(_import, patcher.bug))
