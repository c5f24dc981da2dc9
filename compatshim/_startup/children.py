"""Makes child processes run our start-up, also where no .pth file would."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableMapping

_BOOT_FOLDER = os.path.join(os.path.dirname(os.path.abspath(__file__)), "boot")


def add_boot_folder(environment: "MutableMapping[str, str]") -> bool:
    """Put our `sitecustomize` on this environment's PYTHONPATH, and say whether it was missing."""
    entries = environment["PYTHONPATH"].split(os.pathsep) if environment.get("PYTHONPATH") else []
    if _BOOT_FOLDER not in entries:
        environment["PYTHONPATH"] = os.pathsep.join([_BOOT_FOLDER, *entries])
    return _BOOT_FOLDER not in entries


def remove_boot_folder(environment: "MutableMapping[str, str]") -> None:
    """Undo `add_boot_folder`."""
    entries = [entry for entry in environment.pop("PYTHONPATH", "").split(os.pathsep) if entry != _BOOT_FOLDER]
    if any(entries):
        environment["PYTHONPATH"] = os.pathsep.join(entries)
