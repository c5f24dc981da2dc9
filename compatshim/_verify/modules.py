"""Lists a package's modules from its files."""

from __future__ import annotations

import os
import pkgutil
from fnmatch import fnmatchcase
from importlib.util import find_spec


def names_matching(pattern: str) -> list[str]:
    """The installed modules whose dotted names match, part by part. It imports none of them."""
    package, *parts = pattern.split(".")
    spec = find_spec(package)
    found = {package: list(spec.submodule_search_locations or ())} if spec else {}
    for part in parts:
        children = {}
        for parent, folders in found.items():
            names = [each.name for each in pkgutil.iter_modules(folders) if fnmatchcase(each.name, part)]
            if any(
                os.path.isdir(os.path.join(folder, part)) for folder in folders
            ):  # a namespace package is not listed
                names = [part]
            children.update({f"{parent}.{name}": [os.path.join(folder, name) for folder in folders] for name in names})
        found = children
    return [name for name in found if not name.endswith(".__main__")]
