"""Loads declarations and fixes from their folders."""

from __future__ import annotations

import importlib
import os
import sys
import zlib
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType

from ._declaration import Patch, check, check_patterns
from ._errors import PatchError
from ._flags import builtin_root


def library_of(folder: str) -> str:
    return os.path.basename(os.path.dirname(folder))


def _import(folder: str, submodule: str = "") -> ModuleType:
    root, library, name = folder.rsplit(os.sep, 2)
    package = "compatshim.patches"
    if root != builtin_root():
        # A package of its own lets a team's patches import one another relatively.
        package = f"_compatshim_path_{zlib.crc32(os.fsencode(root)):08x}"
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [root]
        sys.modules.setdefault(package, module_from_spec(spec))
    return importlib.import_module(f"{package}.{library}.{name}{submodule}")


def load_declaration(folder: str, thorough: bool = False) -> Patch:
    """Raises PatchError, naming the folder, if the declaration is broken."""
    try:
        patch = check(getattr(_import(folder), "PATCH", None), library_of(folder))
        if thorough:
            check_patterns(patch)
    except (Exception, SystemExit) as error:
        raise PatchError(f"the declaration in {folder} is broken: {describe(error)}") from error
    return patch


def load_fix(folder: str) -> ModuleType:
    return _import(folder, ".fix")


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, PatchError) else f"{type(error).__name__}: {error}"
