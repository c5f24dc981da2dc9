"""Supplies a pkg_resources of its own before it imports the library, and Lightning then uses that.

Needs: lightning<2.4 setuptools>=82
Also on: old-on-numpy1
Launcher: python
"""

import importlib
import sys
from types import SimpleNamespace

from observed import report

declared = []
sys.modules["pkg_resources"] = SimpleNamespace(declare_namespace=declared.append)
report(importlib.import_module("pytorch_forecasting").__name__, declared)
