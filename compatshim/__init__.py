"""Import-time fixes for known bugs in forecasting and audio libraries.

Call `apply()` once, before or after importing the libraries.
"""

__version__ = "0.1.0"

TYPE_CHECKING = False  # importing typing would cost more than the whole start-up budget
if TYPE_CHECKING:
    from ._api import applied, apply, revert, status
    from ._declaration import Gate, Library, Patch, Reproducer, Symptom
    from ._engine import PatchStatus
    from ._errors import CompatshimWarning, NotNeeded, PatchError, UnknownPatchError
    from ._patcher import Patcher
else:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(__import__(module, globals(), None, [name], 1), name)
        raise AttributeError(f"module 'compatshim' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


_HOMES = {
    "_api": ("applied", "apply", "revert", "status"),
    "_declaration": ("Gate", "Library", "Patch", "Reproducer", "Symptom"),
    "_engine": ("PatchStatus",),
    "_errors": ("CompatshimWarning", "NotNeeded", "PatchError", "UnknownPatchError"),
    "_patcher": ("Patcher",),
}

__all__ = [
    "CompatshimWarning",
    "Gate",
    "Library",
    "NotNeeded",
    "Patch",
    "PatchError",
    "PatchStatus",
    "Patcher",
    "Reproducer",
    "Symptom",
    "UnknownPatchError",
    "applied",
    "apply",
    "revert",
    "status",
]
