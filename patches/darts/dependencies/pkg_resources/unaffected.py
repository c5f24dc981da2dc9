"""Supplies a pkg_resources of its own, which Lightning then uses.

Needs: pytorch-lightning<2.2 setuptools>=82
Also on: old-on-numpy2 old-on-numpy1
"""

import importlib
import sys
from types import SimpleNamespace

from observed import report

declared = []
sys.modules["pkg_resources"] = SimpleNamespace(declare_namespace=declared.append)
lightning = importlib.import_module("pytorch_lightning")
declared.clear()
importlib.reload(lightning)  # it may have been imported before this script
report(declared, hasattr(lightning, "__import__"))
