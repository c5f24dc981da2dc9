"""Lists the installed packages without those that have no name, because the library's own listing fails on them."""

from __future__ import annotations

from importlib import metadata
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _named_packages() -> dict[str, str]:
    found = (distribution.metadata for distribution in metadata.distributions())
    return {name: metadata.version(name) for name in {each["Name"] for each in found if each and "Name" in each}}


def apply(module: ModuleType, patcher: Patcher) -> None:
    if hasattr(module, "__path__"):  # the package of 1.4, whose submodule has the function
        return
    packages: dict[str, str] = {}  # the original caches its result too, but not its failure

    def list_packages(original: Any) -> Any:
        if not packages:
            try:
                return original()
            except (AttributeError, KeyError, TypeError, ValueError):  # which one depends on Python's release
                packages.update(_named_packages())
        BUG.strikes()
        return packages

    patcher.wrap(module, "_get_installed_packages_private", list_packages)
