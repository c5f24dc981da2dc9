"""Runs a library's own tests with every default patch on, and then unpatched those that did not pass.

It exits 1 if a test that passes unpatched does not pass patched, unless expected_failures.json lists it.
Outcomes are kept in .no-harm/, and a run goes on
where it stopped. They are dropped when an installed release changes, and the patched ones also when our code does.
DARTS_DATASETS may name a copy of darts' download folder, ~/.darts/datasets. Without it, tests that need one fail.
"""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from importlib.metadata import distributions, version
from pathlib import Path

from results import expected_failures
from upstream_suites import SUITES

ROOT = Path(__file__).resolve().parents[1]
KEPT = ROOT / ".no-harm"
SWITCHES = {"patched": "on", "unpatched": "off"}
SETTINGS = {
    "COMPATSHIM_STRICT": "on",
    "DO_NOT_TRACK": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MPLBACKEND": "agg",
    "MXNET_TEST_SEED": "0",  # GluonTS's conftest seeds NumPy with it, also without MXNet
    "OMP_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "QUICK_GC": "",  # some of their tests count on garbage being collected soon
    "PYTHONPATH": str(ROOT / "matrix"),
}


def outcomes_file(library, side):
    """Its name holds a digest of all that the outcomes depend on."""
    releases = sorted(f"{found.name}=={found.version}" for found in distributions() if found.name != "compatshim")
    digest = hashlib.sha256(repr((sys.version, releases, SUITES[library][1:])).encode())
    if side == "patched":
        for folder in ("compatshim", "patches", "startup"):
            for path in sorted((ROOT / folder).rglob("*.py")):
                digest.update(path.read_bytes())
    return KEPT / library / f"{side}-{digest.hexdigest()[:12]}.jsonl"


def read_outcomes(path):
    return dict(map(json.loads, path.read_text().splitlines())) if path.exists() else {}


def run(library, side, path, *options, suite=None):
    """Run the tests that `path` has no outcome for yet, in this Python's environment."""
    suite, started = suite or SUITES[library], time.monotonic()
    home = suite.home(library, KEPT / "sources")
    path.parent.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=native", "--disable-warnings", "--timeout=3600"]
    command += ["-p", "no:cacheprovider", "-p", "upstream_plugin", f"--outcomes={path}", "-c", os.devnull]
    command += [f"--rootdir={home}", f"--confcutdir={home}", "--continue-on-collection-errors"]
    command += [f"--deselect={name}" if "::" in name else f"--ignore={home / name}" for name in suite.left_out]
    command += [*options, *(home / name for name in suite.paths)]
    # A proxy on this machine would lead past the plugin's check.
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.lower().endswith("_proxy") and not name.startswith("COMPATSHIM")
    }
    with tempfile.TemporaryDirectory() as folder, path.with_suffix(".log").open("a") as log:
        variables = {**inherited, **SETTINGS, "COMPATSHIM": SWITCHES[side], "HOME": folder}
        if "DARTS_DATASETS" in os.environ:
            shutil.copytree(os.environ["DARTS_DATASETS"], Path(folder, ".darts", "datasets"))
        status = subprocess.call(command, cwd=folder, env=variables, stdout=log, stderr=log)
    if status not in (0, 1, 5):  # all passed, some failed, none was left to run
        sys.exit(f"{library}, {side}: pytest ended with status {status}. See {log.name}")
    print(f"{library}, {side}: ran for {time.monotonic() - started:.0f} s", flush=True)


def main(library):
    patched, unpatched = (outcomes_file(library, side) for side in SWITCHES)
    for outdated in (KEPT / library).glob("*"):
        if outdated.stem not in (patched.stem, unpatched.stem):
            outdated.unlink()
    run(library, "patched", patched)
    found = read_outcomes(patched)
    print(f"{library}, patched: {dict(sorted(Counter(found.values()).items()))}")
    if set(found.values()) != {"passed"}:
        run(library, "unpatched", unpatched, f"--unless-passed-in={patched}")
    passing = [name for name, outcome in read_outcomes(unpatched).items() if outcome == "passed"]
    expected = expected_failures(f"{library}-{version('pyqlib' if library == 'qlib' else library)}")
    harmed = [name for name in passing if found.get(name) != "passed" and name not in expected]
    harmed += [name for name, outcome in found.items() if outcome == "too slow"]
    for name in harmed:
        print(f"HARMED: {name}")
    return bool(harmed) or "passed" not in found.values()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=SUITES)
    sys.exit(main(parser.parse_args().library))
