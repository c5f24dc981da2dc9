"""These tests build the distributions and install them, with uv, outside the checkout."""

import subprocess
import sys

import pytest
from support.sandbox import ROOT, clean_environment


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "-q", *map(str, arguments)], check=True, env=clean_environment())


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the sdist, which proves that too."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def install(tmp_path):
    def install(*requirements, python=sys.executable):
        uv("venv", "--allow-existing", "--python", python, tmp_path / "venv")
        if requirements:
            uv("pip", "install", "--python", tmp_path / "venv", *requirements)
        return tmp_path / "venv" / "bin"

    return install
