"""Brings its own stub of the loss module, as Lag-Llama's notebooks do.

Needs: gluonts>=0.15
"""

import importlib
import sys
import types

import gluonts.torch.modules
from observed import report

stub = sys.modules["gluonts.torch.modules.loss"] = types.ModuleType("gluonts.torch.modules.loss")
report(importlib.import_module(stub.__name__) is stub, gluonts.torch.modules.__path__[0])
