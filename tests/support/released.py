"""Earlier releases, taken from the clone's history."""

import subprocess

import pytest

from support.sandbox import ROOT

RELEASES = {"0.1.0": "4a96b9a", "0.2.0": "93d30a9"}


def export(release, folder):
    """Its files. With the folder first on PYTHONPATH, a script imports that release."""
    archive = subprocess.run(["git", "archive", RELEASES[release]], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy lacks the commit of {release}: run `git fetch --unshallow`")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    if release == "0.1.0":  # an installed start-up hook would look for today's modules in it
        (folder / "compatshim" / "_startup.py").write_text("from ._session import start\n")
    return folder
