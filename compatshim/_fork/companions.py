"""The wheels that a fork requires and that no index has: this compatshim, and a team's catalogues."""

from __future__ import annotations

import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from .. import __version__
from .._startup.catalogues import CARRIED, ENTRY_POINT_GROUP
from .._startup.variables import builtin_root
from .wheels import ForkError, Wheel

_START_UP = ("_compatshim_start/__init__.py", "compatshim.pth")
_ONLY_IN_A_CLONE = ("compatshim/patches.py", "/unaffected.py")
_WHEEL = "Wheel-Version: 1.0\nGenerator: compatshim\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _files_under(source: Path, target: str) -> Iterator[tuple[str, bytes]]:
    """Without bytecode and hidden files."""
    if source.is_file():
        yield target, source.read_bytes()
        return
    for child in source.iterdir():
        if child.name[0] != "." and child.name != "__pycache__" and child.exists():
            yield from _files_under(child, f"{target}/{child.name}")


def _pure_wheel(name: str, version: str, files: dict[str, bytes], info_files: dict[str, str]) -> Wheel:
    info = f"{name}-{version}.dist-info"
    files = {**files, **{f"{info}/{path}": text.encode() for path, text in {**info_files, "WHEEL": _WHEEL}.items()}}
    return Wheel(name, version, "py3-none-any", info, files).stamped()


def own_wheel() -> Wheel:
    """The code that is running, whether it was installed from a wheel or is a clone's."""
    package, catalogue = Path(__file__).parents[1], Path(builtin_root())
    # A clone has its start-up files in a folder of their own.
    start_up = package.parent if catalogue.parent == package else package.parent / "startup"
    try:
        installed = metadata.distribution("compatshim")
    except metadata.PackageNotFoundError as error:
        raise ForkError("compatshim must be installed to make a fork. In its clone, run: pip install .") from error
    files = {**dict(_files_under(package, "compatshim")), **dict(_files_under(catalogue, "compatshim/patches"))}
    files = {name: data for name, data in files.items() if not name.endswith(_ONLY_IN_A_CLONE)}
    files.update({name: (start_up / name).read_bytes() for name in _START_UP})
    info = {name: installed.read_text(name) or "" for name in ("METADATA", "entry_points.txt", "licenses/LICENSE")}
    info["METADATA"] = re.sub(r"(?m)^Version:.*", f"Version: {__version__}", info["METADATA"], count=1)
    return _pure_wheel("compatshim", __version__, files, info)


def catalogue_wheel(root: str, package: str | None) -> Wheel:
    """A team's catalogue as a package with an entry point. Only its libraries' folders and its `_` modules go in."""
    name = re.sub(r"[^a-z0-9]+", "_", (package or Path(root).name).lower()).strip("_") or "patches"
    name = name if name.startswith(CARRIED) else CARRIED + name
    files = {f"{name}/__init__.py": b""}
    for child in Path(root).iterdir():
        marks = ("*/fix.py", "*/*/fix.py", "_bounds/*/__init__.py")
        is_library = child.name[0] != "." and any(any(child.glob(mark)) for mark in marks)
        if is_library or (child.name[0] == "_" and (child.suffix == ".py" or any(child.glob("*.py")))):
            files.update(_files_under(child, f"{name}/{child.name}"))
    info = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name.replace('_', '-')}\nVersion: 0\n",
        "entry_points.txt": f"[{ENTRY_POINT_GROUP}]\n{name} = {name}\n",
    }
    return _pure_wheel(name, "0", files, info)
