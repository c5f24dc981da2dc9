"""Stubs pkg_resources itself.

Patches: gluonts.pkg_resources pytorch_forecasting.pkg_resources
Also on: old-on-numpy1
Needs: lightning<2.4 setuptools>=82 pytorch-forecasting
Launcher: python
"""

import sys
import types

from observed import report

declared = []
sys.modules["pkg_resources"] = types.SimpleNamespace(declare_namespace=declared.append)
for name in ("gluonts.torch", "pytorch_forecasting"):
    report(__import__(name).__name__, declared)
