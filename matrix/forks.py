"""Forks the five real libraries, installs them in a fresh environment, and uses them with nothing activated.

forks.py pip|uv ID... runs each library's workflow, and the reproducers of these patches.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, interpreter
from support.catalogue import ENTRIES, PATCHES
from workflow_runs import errors, run_steps

RELEASES = {
    "darts": "darts==0.32.0",
    "gluonts": "gluonts[torch]==0.15.1",
    "pytorch_forecasting": "pytorch-forecasting==1.2.0",
    "qlib": "pyqlib[analysis]==0.9.6",
    "torchaudio": "torchaudio==2.0.1",
}
# Nothing bounds pyarrow or setuptools: that is left to the forks.
OTHERS = ["torch==2.0.0", "lightning==2.1.4", "pytorch-lightning==2.1.4", "numpy<2", "lightgbm", "tensorboard"]
VARIABLES = {
    name: value for name, value in os.environ.items() if "COMPATSHIM" not in name and not name.startswith("PYTHON")
}


def run(*command, check=True, **variables):
    ended = subprocess.run(list(map(str, command)), env={**VARIABLES, **variables}, capture_output=True, text=True)
    if check and ended.returncode:
        sys.exit(f"{' '.join(ended.args)} ended with {ended.returncode}:\n{(ended.stdout + ended.stderr)[-3000:]}")
    return ended


def passed(what, problem=None):
    if problem:
        sys.exit(f"FAILED  {what}: {problem}")
    print(f"passed  {what}", flush=True)


def lock(python, wanted):
    project = (
        f'[project]\nname = "job"\nversion = "1"\nrequires-python = "==3.11.*"\ndependencies = {json.dumps(wanted)}'
    )
    Path("pyproject.toml").write_text(project)
    options = ["--python", python, "--find-links", "wheels"]
    run("uv", "lock", *options)
    locked = run("uv", "export", "--frozen", "--no-emit-project").stdout
    passed("uv lock chose the forks", locked.count("+compatshim.") != len(RELEASES))
    run("uv", "pip", "compile", *options, "--generate-hashes", "--output-file", "pins.txt", "pyproject.toml")


def reproduce(python, patch_id):
    gpus = PATCHES[patch_id].reproducer.simulated_gpus
    simulator = [python, "-m", "compatshim.simcuda", gpus] if gpus else []
    command = [*simulator, python, Path(ENTRIES[patch_id].folder, "repro.py")]
    run(*command)
    off = run(*command, check=False, COMPATSHIM="off").returncode
    passed(f"{patch_id} is gone{' (simulated GPU)' * bool(gpus)}, and back with COMPATSHIM=off", off in (0, 77))


def main(tool, *patch_ids):
    python, wanted = Path("env", "bin", "python").absolute(), [*RELEASES.values(), *OTHERS]
    pip = [python, "-m", "pip"] if tool == "pip" else ["uv", "pip"]
    place = [] if tool == "pip" else ["--python", python]
    run(sys.executable, "-m", "compatshim", "fork", *RELEASES.values(), "--fetch-with", tool)
    run("uv", "venv", "--python", interpreter("3.11"), *["--seed"] * (tool == "pip"), "env")
    lock(python, wanted)
    if tool == "pip":
        run(*pip, "install", "--no-compile", "--find-links", "wheels", "--require-hashes", "-r", "pins.txt")
    else:
        run(*pip, "install", *place, "--find-links", "wheels", *wanted)
    run(*pip, "check", *place)
    passed(f"{tool} installed them, and its check is clean")
    forks = json.loads(run(python, "-m", "compatshim", "--json").stdout)["forks"]
    passed("status names each fork", forks != list(RELEASES))
    for library in RELEASES.keys() - {"torchaudio"}:
        outcomes = run_steps(python, library, "")
        passed(f"the workflow of {library}, {len(outcomes)} steps", errors(outcomes))
    for patch_id in patch_ids:
        reproduce(python, patch_id)
    names = ["darts", "gluonts", "pytorch-forecasting", "pyqlib", "torchaudio", "compatshim"]
    run(*pip, "uninstall", *place, *["--yes"] * (tool == "pip"), *names)
    (site,) = Path("env").glob("lib/*/site-packages")
    passed(
        "uninstalling left nothing", [*site.rglob("*compatshim*"), *filter(Path.exists, map(site.joinpath, RELEASES))]
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix=".forks-", dir=ROOT) as folder:
        os.chdir(folder)
        main(*sys.argv[1:])
