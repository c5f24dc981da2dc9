"""Runs the sox program. It gets no shell, and no path but those of our own two files."""

from __future__ import annotations

import functools
import os
import re
import shutil
import subprocess

from compatshim import Bug

ID = "torchaudio.sox_effects"
BUG = Bug(__name__)
UNSEEDED, AT_SEED_0, AT_ANOTHER_SEED = range(3)
SETTINGS = {"buffer_size": 8192, "seed": UNSEEDED, "use_threads": False}
"""What `sox_utils` has set."""

# These read or write files, or steer the program instead of changing the sound.
_NOT_EFFECTS = {"input", "output", "newfile", "restart", "noiseprof", "noisered", "spectrogram", "splice"}


class SoxMissing(AttributeError, RuntimeError):
    """Unpatched, `torchaudio.sox_effects` is an AttributeError, which a script's own fallback may catch."""


def locate() -> str:
    """The program's path."""
    if (path := shutil.which("sox")) is None:
        raise SoxMissing(
            "torchaudio.sox_effects needs the sox program, which is not on PATH. Install it with "
            "`apt install sox`, `conda install -c conda-forge sox` or `brew install sox`."
        )
    return path


def run(*arguments: str, check: bool = True) -> str:
    """What it prints. Raises RuntimeError with its own words if it fails."""
    variables = {name: value for name, value in os.environ.items() if name != "SOX_OPTS"}
    result = subprocess.run(
        [locate(), *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        env=variables,
    )
    if check and result.returncode:
        raise RuntimeError(result.stderr.strip() or f"sox ended with code {result.returncode}")
    return result.stdout


def global_options() -> list[str]:
    """No dither, since torchaudio added none, and the script's settings."""
    threads = "--multi-threaded" if SETTINGS["use_threads"] else "--single-threaded"
    return ["-D", "-V1", threads, f"--buffer={SETTINGS['buffer_size']}"]


@functools.cache
def listed(heading: str) -> list[str]:
    """One of the lists in its help."""
    found = re.search(rf"(?m)^{heading}: (.*)", run("--help", check=False))
    return [word.rstrip("*+#") for word in found[1].split()] if found else []


def effect_names() -> list[str]:
    return [name for name in listed("EFFECTS") if name not in _NOT_EFFECTS]
