"""Stubs pkg_resources itself, before it imports Lightning.

Also on: old-on-numpy1
Needs: lightning<2.4 setuptools>=82
Launcher: python
"""

import importlib
import sys
import types

from observed import report

declared = []
sys.modules["pkg_resources"] = types.SimpleNamespace(declare_namespace=declared.append)
report(importlib.import_module("gluonts.torch").__name__, declared)
