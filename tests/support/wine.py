"""Runs Windows' Python under Wine, in an environment with compatshim's wheel: wine.py FOLDER engine|libraries ARG...

It needs Debian's wine and wine64, micromamba and uv. What is in FOLDER already is kept.
"""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

ROOT = Path(__file__).parents[2]
VERSION = "3.11"
TOOLS = "pip wrapt packaging pytest pytest-xdist pytest-timeout hypothesis joblib pyyaml"
C_RUNTIME = "ucrtbase,msvcp140,vcruntime140,vcruntime140_1,concrt140"
LIBRARIES = (
    "darts==0.32.0 torch==2.2.2 pyqlib==0.9.6 pytorch-lightning==2.1.4 numpy<2 pandas<2.3 scikit-learn<1.6 "
    "statsforecast<2 setuptools<82 pyarrow<26 plotly "
    "mlflow==2.16.2"  # a newer one needs a DLL that Wine 8 lacks
)


def _copy_out(pipe):
    while output := os.read(pipe, 1 << 16):
        os.write(1, output)


class Wine:
    def __init__(self, folder):
        self.folder, self.base = folder, folder / "python"
        self.variables = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_", "VIRTUAL"))},
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEPATH": f"Z:{self.base};Z:{self.base}/Library/bin".replace("/", "\\"),
            # torch aborts on import with Wine's own C runtime.
            "WINEDLLOVERRIDES": f"mscoree,mshtml,winebus.sys,mountmgr.sys=;{C_RUNTIME}=n,b",
        }

    def detached(self, *command):
        """Wine's services would keep a pipe open for as long as they live."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.variables, **streams)

    def python(self, home, *arguments):
        """Its output must go to a pipe: under Wine it can't write to a file that it inherits."""
        command = ["wine", str(home / "python.exe"), *map(str, arguments)]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(command, env=self.variables, cwd=ROOT, **streams)
        copying = threading.Thread(target=_copy_out, args=[process.stdout.fileno()], daemon=True)
        copying.start()
        process.wait()
        copying.join(1)  # a service that it started may keep the pipe open
        if process.returncode:
            sys.exit(process.returncode)

    def set_up(self):
        if not (self.base / "python.exe").exists():
            options = ["-q", "-y", "--platform=win-64", "-c", "conda-forge", "-p", self.base]
            subprocess.run(["micromamba", "create", *options, f"python={VERSION}"], check=True)
            shutil.rmtree(self.base / "lib", ignore_errors=True)  # it clashes with Lib
        if not (self.folder / "prefix").exists():
            self.detached("wineboot", "-i")
            self.detached("wine", "winecfg", "-v", "win10")
        self.detached("wineserver", "-p300")
        self.detached("wine", "cmd", "/c", "exit")
        subprocess.run(["uv", "build", "-q", "--wheel", "--clear", "-o", self.folder / "wheel", ROOT], check=True)

    def environment(self, name, packages):
        """The folder of its programs."""
        home = self.folder / name
        if not home.exists():
            self.python(self.base, "-m", "venv", "--without-pip", home)
        target = ["--python-platform=windows", f"--python-version={VERSION}", "--target", home / "Lib/site-packages"]
        subprocess.run(["uv", "pip", "install", "-q", *target, *packages.split()], check=True)
        (wheel,) = self.folder.glob("wheel/*.whl")
        install = ["install", "-q", "--no-index", "--no-deps", "--no-compile", "--force-reinstall", wheel]
        self.python(home / "Scripts", "-m", "pip", "--disable-pip-version-check", *install, "--no-warn-script-location")
        return home / "Scripts"


def main(folder, name, *arguments):
    if missing := [tool for tool in ("wine", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"This needs {' and '.join(missing)}. Debian's packages of Wine are wine and wine64.")
    wine = Wine(Path(folder).absolute())
    wine.folder.mkdir(parents=True, exist_ok=True)
    wine.set_up()
    wine.python(wine.environment(name, f"{TOOLS} {LIBRARIES if name == 'libraries' else ''}"), *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
