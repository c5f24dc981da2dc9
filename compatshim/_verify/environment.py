"""The environment of a reproducer: only the chosen patches, and nothing written outside one folder."""

from __future__ import annotations

import os
import site
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from .._startup.children import add_boot_folder
from .._startup.variables import IGNORE_AUTO

# A reproducer starts its own ranks, so it must not take itself for a rank of the job that runs `verify`.
_LAUNCHER_VARIABLES = ("RANK", "LOCAL_RANK", "NODE_RANK", "GROUP_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE")
_DROPPED_PREFIXES = ("COMPATSHIM", "_COMPATSHIM", "SLURM_", "TORCHELASTIC_", "MASTER_", "PL_", "XDG_")
# Windows reads the last five.
_FOLDER_VARIABLES = ("HOME", "TMPDIR", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP")
QUIET_LIBRARIES = {"MLFLOW_DISABLE_TELEMETRY": "true", "DO_NOT_TRACK": "1"}


def isolated(home: Path, patch_ids: Sequence[str], library: str) -> dict[str, str]:
    """The present variables, changed so that just these patches are on, and all files go under `home`."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if name == "COMPATSHIM_PATH" or not (name in _LAUNCHER_VARIABLES or name.startswith(_DROPPED_PREFIXES))
    }
    environment.update(
        {
            "COMPATSHIM": "on" if patch_ids else "off",
            "COMPATSHIM_ONLY": ",".join(patch_ids),
            "COMPATSHIM_STRICT": "on",
            IGNORE_AUTO: "1",
            **dict.fromkeys(_FOLDER_VARIABLES, str(home)),
            "PYTHONUSERBASE": site.getuserbase(),  # HOME has moved, the user's packages have not
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONUNBUFFERED": "1",
        }
    )
    if not _is_compiled(library):
        # Otherwise every process of every run would compile the whole library again.
        del environment["PYTHONDONTWRITEBYTECODE"]
        environment["PYTHONPYCACHEPREFIX"] = str(home / "bytecode")
    return for_another_folder(environment)


def for_another_folder(environment: dict[str, str]) -> dict[str, str]:
    """`environment`, changed so that a Python in any folder finds the same packages, and starts compatshim."""
    if environment.get("PYTHONPATH"):
        environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, environment["PYTHONPATH"].split(os.pathsep)))
    add_boot_folder(environment)
    environment["PYTHONIOENCODING"] = "utf-8:backslashreplace"  # as `run_tree` reads it
    return environment


def _is_compiled(library: str) -> bool:
    cached = getattr(find_spec(library), "cached", None)
    return cached is None or os.path.exists(cached)
