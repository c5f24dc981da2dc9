"""Keeps `from module import function` in step with a change to `module.function`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from itertools import repeat, takewhile
from operator import is_
from types import FunctionType, ModuleType
from typing import Any

from .._startup.cpython import is_importing, names_being_imported
from .batches import findings


class Aliases:
    """Finds a module's function in other modules, under any name."""

    def __init__(self, changes: Callable[[], list[tuple[object, object]]]) -> None:
        """changes: for each of ours, the value that it covers and the one that it installed."""
        self._changes = changes
        # By attribute: the modules, with their names for it, that held one of our replacements.
        self._followers: dict[tuple[str, str], set[tuple[str, str]]] = {}

    def _modules_for(self, owner: ModuleType) -> dict[str, Any]:
        """`sys.modules`, less the thousands that a batch rules out once for all its changes."""
        modules, package = sys.modules.copy(), owner.__name__.partition(".")[0]
        if (known := findings()) is None:
            return modules
        if package not in known:
            followers = {module for each in self._followers.values() for module, _ in each}
            known[package] = _holding_none(package, modules, self._changes()) - followers
        return {key: module for key, module in modules.items() if key not in known[package]}

    def follow(self, owner: object, name: str, old: Any, new: Any, source: Any, library: str) -> None:
        """Give `new` to the modules that imported `old` from `owner`.

        If `owner` only imported it too, others may have it from its real home, and they keep it. A function
        from outside the patched `library` is not looked for under other names in other installed packages.
        """
        if not _is_function_of_module(owner, old):
            return
        assert isinstance(owner, ModuleType)
        is_home, followers = (
            getattr(old, "__module__", None) == owner.__name__,
            self._followers.get((owner.__name__, name), ()),
        )
        # The fix's own modules may have imported the original in order to call it.
        catalogue = str(getattr(source, "__module__", "")).partition(".")[0]
        is_thorough = bool(followers) or owner.__name__.partition(".")[0] == library
        modules = self._modules_for(owner) if is_home or followers else {}
        for module, namespace, alias in _holders(modules, owner, name, old, is_thorough):
            if module.partition(".")[0] != catalogue and (is_home or (module, alias) in followers):
                namespace[alias] = new

    def restore(self, owner: object, name: str, ours: Any, original: Any) -> None:
        """Give the original back to every module that holds our replacement, however it got it."""
        if _is_function_of_module(owner, original) and ours is not original:
            assert isinstance(owner, ModuleType)
            for module, namespace, alias in _holders(self._modules_for(owner), owner, name, ours, True):
                namespace[alias] = original
                self._followers.setdefault((owner.__name__, name), set()).add((module, alias))


def _is_function_of_module(owner: object, value: object) -> bool:
    return isinstance(owner, ModuleType) and callable(value) and not isinstance(value, type)


def _holding_none(package: str, modules: dict[str, Any], changes: list[tuple[object, object]]) -> set[str]:
    """The other modules that have finished running, and hold none of the package's functions, nor any of ours."""
    namespaces = {key: vars(module) for key, module in modules.items() if type(module) is ModuleType}
    own = [key for key in namespaces if key.partition(".")[0] == package]
    values = [*(covered for covered, _ in changes), *(each for key in own for each in list(namespaces[key].values()))]
    functions = {id(each) for each in values if _may_be_from(package, each)}
    functions.update(id(installed) for _, installed in changes if callable(installed))
    unrelated = {key for key, held in namespaces.items() if functions.isdisjoint(map(id, held.values()))}
    return unrelated - {"__main__", *own, *names_being_imported()}


def _may_be_from(package: str, value: Any) -> bool:
    """Only a plain function is asked for its module, because a lazy object might load itself."""
    if type(value) is FunctionType:
        return str(value.__module__).partition(".")[0] == package
    return callable(value) and not issubclass(type(value), type) and type(value).__module__ != "typing"


def _holders(
    modules: dict[str, Any], owner: ModuleType, name: str, value: object, is_thorough: bool
) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Searching every name of every module is slow, so it is left to those that can have imported the function."""
    for key, module in _candidates(modules, owner, name).items():
        if module is owner or not issubclass(type(module), ModuleType):
            continue
        namespace = object.__getattribute__(module, "__dict__")  # a lazy module would load itself on vars()
        if not is_thorough and "-packages" in str(namespace.get("__file__")):
            yield from [(key, namespace, name)] if namespace.get(name) is value else []
        elif any(map(is_, namespace.values(), repeat(value))):  # far quicker than the loop, and rarely true
            yield from [(key, namespace, alias) for alias, held in list(namespace.items()) if held is value]


def _candidates(modules: dict[str, Any], owner: ModuleType, name: str) -> dict[str, Any]:
    """`sys.modules` is in the order in which modules finished, or else began."""
    later = {key: modules[key] for key in takewhile(owner.__name__.__ne__, reversed(modules))}
    if modules.get(owner.__name__) is owner and is_importing(owner):
        modules, later = later, {}  # while it runs, only a module that it has imported itself can have imported from it
    elif owner.__name__ not in modules:
        later = {}
    library, running = owner.__name__.partition(".")[0], {"__main__", *names_being_imported()}
    return {
        key: module
        for key, module in modules.items()
        if key in later
        or type(module) is not ModuleType
        or name in module.__dict__
        or key in running
        or key.startswith(library)
    }
