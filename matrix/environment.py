"""A virtual environment that is changed from one set of releases to the next."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from queue import SimpleQueue

ROOT = Path(__file__).parents[1]
IMPORTS = {
    "darts": "darts.models",
    "gluonts": "gluonts.dataset.pandas gluonts.torch",
    "qlib": "qlib.workflow qlib.contrib.model",
}
IMPORT_EACH = """import contextlib, sys
for name in sys.argv[1:]:
    with contextlib.suppress(Exception):
        __import__(name)
"""
LEAST_FREE_BYTES = 15 << 30


class Unusable(Exception):
    """The releases can't be installed."""


def interpreter(version):
    """The one from pyenv, or else conda-forge's if micromamba is here. Otherwise uv finds or downloads one."""
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    if found := sorted(versions.glob(f"{version}.*/bin/python")):
        return str(found[0])
    if version == f"3.{sys.version_info.minor}" or not shutil.which("micromamba"):
        return version
    if not (python := ROOT / ".tools" / f"python{version}" / "bin" / "python").exists():
        options = ["-q", "-y", "-c", "conda-forge", "-p", python.parents[1]]
        subprocess.run(["micromamba", "create", *options, f"python={version}"], check=True)
    return str(python)


class Workshop:
    """A folder with one wheel for all the environments, and one download cache unless UV_CACHE_DIR names another."""

    def __init__(self, folder):
        self.folder = folder
        self.variables = {"UV_CACHE_DIR": str(folder / "cache"), **os.environ, "MLFLOW_DISABLE_TELEMETRY": "true"}
        self.variables.update(QUICK_GC="1", UV_LOCK_TIMEOUT="3600")  # a lane waits while another empties the cache
        for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH"):
            self.variables.pop(name, None)
        self.run("uv", "build", "-q", "--wheel", "--clear", "--out-dir", folder / "wheel", ROOT)
        (self.wheel,) = (folder / "wheel").glob("*.whl")

    def run(self, *command, check=True):
        result = subprocess.run(
            list(map(str, command)),
            env=self.variables,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        if check and result.returncode:
            lines = result.stderr.strip().splitlines()
            reason = " ".join(lines) if command[0] == "uv" else lines[-1]
            reason = reason.rpartition("cause: ")[2].partition(", we can conclude")[0]
            raise Unusable(" ".join(reason.replace(str(self.folder), "...").split())[:300])
        return result.stdout

    def install(self, lane, cell):
        """Returns the environment's Python. Packages that stay the same keep their compiled bytecode."""
        if shutil.disk_usage(self.folder).free < LEAST_FREE_BYTES and "UV_CACHE_DIR" not in os.environ:
            self.run("uv", "cache", "clean", "-q")
        home = self.folder / f"lane-{lane}"
        python = home / cell.python / "bin" / "python"
        if not python.exists():
            shutil.rmtree(home, ignore_errors=True)
            self.run("uv", "venv", "-q", "--python", interpreter(cell.python), home / cell.python)
            shutil.copy(ROOT / "tests/support/quick_gc.pth", next(python.parents[1].glob("lib/*/site-packages")))
        wanted, overrides, pins = (home / name for name in ("wanted.txt", "overrides.txt", "pins.txt"))
        wanted.write_text("\n".join(f"{cell.name} wrapt>=1.14 packaging>=21.3 setuptools".split()))
        overrides.write_text("\n".join(cell.overrides.split()))
        options = ["-q", "--python", python, *(["--exclude-newer", cell.day] if cell.day else [])]
        pins.write_text(self.run("uv", "pip", "compile", *options, "--override", overrides, wanted))
        # NCCL's builds for two CUDA versions share their files, so removing one breaks the other.
        nccl = [f"--reinstall-package={name}" for name in re.findall(r"(?m)^nvidia-nccl[\w-]*", pins.read_text())]
        self.run("uv", "pip", "sync", *options, *nccl, pins)
        self.run("uv", "pip", "install", "-q", "--python", python, "--no-deps", self.wheel)
        return python

    def verify(self, lane, cell, patch_ids):
        """The gated packages' versions, and the verdicts."""
        python = self.install(lane, cell)
        status = json.loads(self.run(python, "-m", "compatshim", "status", "--json"))
        versions = {name: version for name, version in status["libraries"].items() if version}
        libraries = sorted({key.partition(".")[0] for key in patch_ids})
        # `verify` writes no bytecode, so this compiles it. A failure is the reproducers' to report.
        modules = [module for library in libraries for module in IMPORTS.get(library, library).split()]
        self.run(python, "-c", IMPORT_EACH, *modules, *["torch._dynamo"] * (libraries != ["torchaudio"]), check=False)
        verdicts = self.run(python, "-m", "compatshim", "verify", "--json", "--timeout=300", *patch_ids, check=False)
        return versions, json.loads(verdicts.replace(str(self.folder), "..."))


def in_lanes(name, function, work, jobs):
    """Yields `function(workshop, lane, item)` for each item, as it finishes. The folder .NAME is removed at the end."""
    folder, lanes, pool = ROOT / f".{name}", SimpleQueue(), ThreadPoolExecutor(jobs)
    for lane in range(jobs):
        lanes.put(lane)

    def call(shop, item):
        lane = lanes.get()
        try:
            return function(shop, lane, item)
        finally:
            lanes.put(lane)

    folder.mkdir(parents=True, exist_ok=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        shop = Workshop(folder)
        for future in as_completed([pool.submit(call, shop, item) for item in work]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
        shutil.rmtree(folder)
