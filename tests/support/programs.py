"""Finds the differential programs, and runs one with the patches off or on. docs/testing.md gives their format."""

import hashlib
import re
import sys
from pathlib import Path
from typing import NamedTuple

from compatshim._patching.journal import FOLDER_VARIABLE, struck_in
from compatshim._verify.processes import run_tree, start_process
from compatshim._verify.warm import WarmPython
from support.catalogue import ENTRIES, PATCHES
from support.headers import header
from support.ports import free_port
from support.sandbox import ROOT, clean_environment

TOOLS = ROOT / "tests" / "support" / "differential"
SECONDS = 120
UNAFFECTED = "unaffected.py"
FORKED = ("one", "ranks")
SLOW_IMPORTS = {
    "darts": ["darts.models.forecasting.nlinear", "darts.models.forecasting.linear_regression_model"],
    "gluonts": ["gluonts.torch"],
    "pytorch_forecasting": ["pytorch_forecasting"],
    "qlib": ["qlib.contrib.model", "qlib.workflow"],
    "torchaudio": ["torchaudio"],
}
# Other files hold times, paths or pickled objects. A program reports what it reads back from those.
COMPARED_BY_CONTENT = (".csv", ".flac", ".json", ".npy", ".txt", ".wav")


class Program(NamedTuple):
    path: Path
    name: str
    patches: list
    needs: list
    launcher: str = "one"

    @property
    def library(self):
        return self.name.partition(".")[0]

    def __str__(self):
        return self.name

    def wrong_strikes(self, struck):
        """Those that it must not have met. Any program may need a patch for dependencies, but for that patch's own."""
        own = self.patches if self.path.name == UNAFFECTED else []
        certain = {key for key in struck if not PATCHES[key].cannot_tell}
        allowed = {key for key in certain if PATCHES[key].for_dependencies and key not in own}
        return sorted(certain - allowed - set(header(self.path, "Strikes")))


def _read(path, name, patches):
    return Program(path, name, patches, header(path, "Needs"), *header(path, "Launcher"))


def _find():
    for key, entry in ENTRIES.items():
        if (path := Path(entry.folder, UNAFFECTED)).exists():
            yield _read(path, key, [key])
    for path in ROOT.glob("tests/patches/*/programs/*.py"):
        yield _read(path, f"{path.parents[1].name}.programs.{path.stem}", header(path, "Patches"))


PROGRAMS = sorted(_find(), key=str)


def is_whole_job(program):
    """Whether it needs a real launcher, and is no patch's own."""
    return program.launcher not in FORKED and program.path.name != UNAFFECTED


class Runner:
    """Keeps two warm processes, off and on, for the library that it ran last."""

    def __init__(self, folder):
        self.folder, self.library, self.warm = folder, None, {}

    def close(self):
        while self.warm:
            self.warm.popitem()[1].close()

    def _environment(self, switch, **variables):
        path = f"{TOOLS}:{ROOT / 'tests'}:{ROOT}"
        steady = {"PYTHONHASHSEED": 0}
        if switch == "off":  # unpatched, some releases can't load their own files under the default of newer torch
            steady["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = 1
        return clean_environment(COMPATSHIM=switch, COMPATSHIM_STRICT="on", PYTHONPATH=path, **steady, **variables)

    def _warm(self, library, switch):
        if library != self.library:
            self.close()
            self.library, modules = library, [*SLOW_IMPORTS[library], "torch._dynamo"]
            self.warm = {each: WarmPython(modules, self._environment(each), self.folder) for each in ("off", "on")}
            assert all(each.is_ready(SECONDS) for each in self.warm.values()), f"can't import {modules}"
        return self.warm[switch]

    def run(self, program, switch, folder):
        """What the program did, the patches that it passed through, those whose bugs struck, and its output."""
        work, records, port = folder / "work", folder / "records", free_port()
        work.mkdir(parents=True)
        records.mkdir()
        (folder / "audit").mkdir()
        watched = program.patches if switch == "on" else []
        variables = {
            "OBSERVED_FOLDER": records,
            FOLDER_VARIABLE: folder / "audit",
            "OBSERVED_PATCHES": " ".join(watched),
            "OBSERVED_OPT_INS": " ".join(key for key in watched if not PATCHES[key].default),
        }
        torchrun = ["-m", "torch.distributed.run", "--nproc_per_node=2", "--master_addr=127.0.0.1"]
        command = {
            "one": [sys.executable],
            "ranks": [sys.executable, TOOLS / "two_ranks.py"],
            "torchrun": [sys.executable, *torchrun, f"--master_port={port}"],
            "python": ["bash", "-o", "pipefail", "-c", '"$@" | cat', "-", sys.executable],  # cat waits for every rank
        }[program.launcher]
        start = self._warm(program.library, switch).start if program.launcher in FORKED else start_process
        environment = self._environment(switch, MASTER_PORT=port, **variables)
        code, output = run_tree([*map(str, command), str(program.path)], environment, work, SECONDS, start)
        found = {path.name: path.read_text().splitlines() for path in records.iterdir()}
        reached = {line for name in list(found) if name.startswith("reached") for line in found.pop(name)}
        struck = set(struck_in(str(folder / "audit")))
        return {"exit status": code, "files": _files(work), **found}, reached, struck, output


def _files(folder):
    def describe(path):
        name = re.sub(r"[0-9a-f]{32}|\d[\d_-]{4,}", "#", str(path.relative_to(folder)))
        is_compared = path.suffix in COMPARED_BY_CONTENT and "mlruns" not in name
        return name, hashlib.sha256(path.read_bytes()).hexdigest() if is_compared else ""

    return sorted(describe(path) for path in folder.rglob("*") if path.is_file())
