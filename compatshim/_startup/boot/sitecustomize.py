"""Starts compatshim through PYTHONPATH, then runs the `sitecustomize` that this one hides.

Any Python that a job starts may run this file, so it must parse on old ones too.
"""

import os
import sys

_here = os.path.dirname(os.path.abspath(__file__))
sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != _here]

if sys.version_info[:2] >= (3, 9):  # noqa: UP036
    try:
        import importlib.util

        if "compatshim" not in sys.modules and importlib.util.find_spec("compatshim") is None:
            # Only our own package is borrowed: its neighbours belong to another environment.
            _spec = importlib.util.spec_from_file_location(
                "compatshim", os.path.join(os.path.dirname(os.path.dirname(_here)), "__init__.py")
            )
            assert _spec is not None and _spec.loader is not None
            sys.modules["compatshim"] = importlib.util.module_from_spec(_spec)
            _spec.loader.exec_module(sys.modules["compatshim"])
        importlib.import_module("compatshim._startup").start()
    except Exception as error:
        sys.stderr.write("compatshim: could not start: " + repr(error) + "\n")

_this = sys.modules.pop("sitecustomize")
try:
    __import__("sitecustomize")
except ImportError as error:
    if getattr(error, "name", "sitecustomize") != "sitecustomize":
        raise
finally:
    sys.modules.setdefault("sitecustomize", _this)
