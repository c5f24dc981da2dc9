"""Reads lines such as `Needs: torch>=2.6` from the docstring of a test file or of a differential program."""

import ast
import re
from importlib import metadata

from packaging.requirements import Requirement


def header(path, field):
    docstring = ast.get_docstring(ast.parse(path.read_text())) or ""
    return " ".join(re.findall(rf"^{field}: (.*)", docstring, re.MULTILINE)).split()


def are_installed(needs):
    try:
        return all(
            need.specifier.contains(metadata.version(need.name), prereleases=True) for need in map(Requirement, needs)
        )
    except metadata.PackageNotFoundError:
        return False
