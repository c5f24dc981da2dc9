"""Import-time fixes for known bugs in forecasting and audio libraries.

Call `apply()` once, before or after importing the libraries.

PYTEST_DONT_REWRITE: pytest would warn if this package, which has a plugin, is imported before it.
"""

__version__ = "0.7.0"

TYPE_CHECKING = False  # importing typing would cost more than the whole start-up budget
if TYPE_CHECKING:
    from ._errors import CompatshimWarning, NotNeeded, PatchError, UnknownPatchError
    from ._model.declaration import AllOf, AnyOf, Bound, Gate, Library, Patch, Reproducer, Symptom, Target
    from ._patching.patcher import Patcher
    from ._patching.strikes import Bug, Strike
    from ._runtime.api import applied, apply, environment, revert, status, strikes
    from ._runtime.progress import PatchStatus
else:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(__import__(module, globals(), None, [name], 1), name)
        raise AttributeError(f"module 'compatshim' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


_HOMES = {
    "_runtime.api": ("applied", "apply", "environment", "revert", "status", "strikes"),
    "_model.declaration": ("AllOf", "AnyOf", "Bound", "Gate", "Library", "Patch", "Reproducer", "Symptom", "Target"),
    "_runtime.progress": ("PatchStatus",),
    "_errors": ("CompatshimWarning", "NotNeeded", "PatchError", "UnknownPatchError"),
    "_patching.patcher": ("Patcher",),
    "_patching.strikes": ("Bug", "Strike"),
    "_audit.notebook": ("load_ipython_extension",),
}

__all__ = [
    "AllOf",
    "AnyOf",
    "Bound",
    "Bug",
    "CompatshimWarning",
    "Gate",
    "Library",
    "NotNeeded",
    "Patch",
    "PatchError",
    "PatchStatus",
    "Patcher",
    "Reproducer",
    "Strike",
    "Symptom",
    "Target",
    "UnknownPatchError",
    "applied",
    "apply",
    "environment",
    "revert",
    "status",
    "strikes",
]
