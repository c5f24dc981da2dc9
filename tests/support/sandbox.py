"""Fake libraries and patches, for testing the engine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]

LIBRARY = """
def answer():
    return "wrong"

class Model:
    def fit(self, epochs=1):
        return "wrong"
"""
DECLARATION = """
from compatshim import *
PATCH = Patch(summary="The answer is wrong.", cause="A bug.", change="Rights it.", targets={targets!r},
              gates=[Gate(Library({library!r}, tested="2.0"), {gate})],
              symptoms=[Symptom("the answer is wrong")], {extra})
"""
FIX = """
def apply(module, patcher):
    patcher.wrap(module, "answer", lambda original: "right")
"""
STRIKING_FIX = """
from compatshim import Bug
BUG = Bug(__name__)

def answer(original, is_affected=True):
    if is_affected:
        BUG.strikes()
    return "right"

def apply(module, patcher):
    patcher.wrap(module, "answer", answer)
"""
REPRO = """
import sys, fakelib.core
sys.exit(0 if fakelib.core.answer() == "right" else "the answer is wrong")
"""
PRELUDE = """
import sys, compatshim
def state(patch_id="fakelib.answer"):
    return next(record.state for record in compatshim.status() if record.id == patch_id)
"""


def clean_environment(**variables):
    kept = {name: value for name, value in os.environ.items() if "COMPATSHIM" not in name and name != "PYTHONPATH"}
    return {**kept, **{name: str(value) for name, value in variables.items()}}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(dedent(text).encode())
    return path


class Sandbox:
    """Starts with `fakelib` 1.5, and one default patch for it: `fakelib.answer`."""

    def __init__(self, folder):
        self.site, self.catalogue, self.work = folder / "site", folder / "catalogue", folder / "work"
        self.work.mkdir()
        self.library()
        self.patch()

    def library(self, name="fakelib", version="1.5", init="", core=LIBRARY):
        write(self.site / name / "__init__.py", init)
        write(self.site / name / "core.py", core)
        if version is not None:
            write(self.site / f"{name}-0.dist-info" / "METADATA", f"Name: {name}\nVersion: {version}\n")

    def patch(
        self,
        name="answer",
        library="fakelib",
        fix=FIX,
        repro=REPRO,
        gate='since="1.0"',
        extra="",
        targets=None,
        topic="",
    ):
        folder = self.catalogue / library / topic / name
        shutil.rmtree(folder / "__pycache__", ignore_errors=True)  # a rewrite of the same size and second looks fresh
        targets = targets or [f"{library}.core"]
        write(
            folder / "__init__.py",
            DECLARATION.format(library=library, targets=targets, gate=gate, extra=extra),
        )
        write(folder / "fix.py", fix)
        write(folder / "repro.py", repro)
        return folder

    def environment(self, **variables):
        return clean_environment(**{"PYTHONPATH": self.site, "COMPATSHIM_PATH": self.catalogue, **variables})

    def run(self, *command, check=True, input=None, **variables):
        result = subprocess.run(
            list(map(str, command)),
            cwd=self.work,
            env=self.environment(**variables),
            input=input,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert not check or result.returncode == 0, result.stdout + result.stderr
        return result

    def python(self, code, **options):
        return self.run(sys.executable, write(self.work / "script.py", PRELUDE + dedent(code)), **options)

    def cli(self, *arguments, **options):
        return self.run(sys.executable, "-m", "compatshim", *arguments, **options)
