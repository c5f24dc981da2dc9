"""Finds upstream's wheel: the user's file, or a download made with their own pip or uv settings."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from .wheels import ForkError


def locate(source: str, folder: Path, tool: str | None) -> Path:
    """The wheel for a path or a requirement. A download goes to `folder`, which must be empty."""
    if source.lower().endswith((".tar.gz", ".tgz", ".tar.bz2", ".zip")) or (Path(source) / "pyproject.toml").is_file():
        raise ForkError(
            f"{source} is source code, and a fork is made from a wheel. Build one with: pip wheel --no-deps"
        )
    if source.endswith(".whl") and "://" not in source:
        return Path(source).expanduser()
    try:
        requirement = Requirement(source)
    except InvalidRequirement as error:
        raise ForkError(f"{source!r} is neither a wheel nor a requirement such as darts==0.30.0") from error
    if requirement.url:
        raise ForkError(f"download the wheel of {requirement.name}, and give its path")
    requirement.extras, requirement.marker = set(), None
    wanted = folder / "wanted.txt"
    wanted.write_text(str(requirement))
    uv, has_pip = shutil.which("uv"), find_spec("pip") is not None
    if (tool or ("uv" if uv and (not has_pip or _is_made_by_uv()) else "pip")) == "uv":
        # uv can't download a wheel. So it writes down its choice, its indexes and the hashes, and pip follows those.
        options = ["--emit-index-url", "--emit-find-links", "--generate-hashes", "--python", sys.executable]
        wanted.write_text(_run(requirement, ["uv", "pip", "compile", *options, str(wanted)]))
    pip = [sys.executable, "-m", "pip"] if has_pip or not uv else [uv, "tool", "run", "--python", sys.executable, "pip"]
    _run(requirement, [*pip, "download", "--dest", str(folder), "--requirement", str(wanted)])
    return next(folder.glob("*.whl"))


def _is_made_by_uv() -> bool:
    settings = Path(sys.prefix, "pyvenv.cfg")
    return settings.is_file() and b"\nuv = " in settings.read_bytes()


def _run(requirement: Requirement, command: list[str]) -> str:
    try:
        command = [*command, "--no-deps", "--only-binary", ":all:"]
        ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise ForkError(f"can't run {command[0]}: {error.strerror}") from error
    if "No module named pip" in ended.stderr:
        raise ForkError("fetching needs pip or uv: install compatshim with its extra, fork, or give a wheel's path")
    if ended.returncode:
        said = re.sub(r"//[^/\s]+@", "//", " ".join(ended.stderr.split()))  # without a URL's password
        raise ForkError(f"can't fetch a wheel of {requirement}. {said[-600:]}")
    return ended.stdout
