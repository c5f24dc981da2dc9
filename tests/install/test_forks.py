"""A fork of the fake library, with its team's catalogue, under each installer."""

import os
import sys

import pytest
from support.sandbox import ROOT, write
from support.wheels import fake_wheel

ASK = """
import multiprocessing, fakelib
if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(fakelib.AT_IMPORT, pool.apply(eval, ["__import__('fakelib').answer()"]))
"""
UV = [sys.executable, "-m", "uv", "-q"]


@pytest.fixture
def forked(sandbox, tmp_path):
    sandbox.cli("fork", fake_wheel(tmp_path / "upstream"), "--out", tmp_path / "wheels")
    sandbox.environment = lambda **variables: {
        **{name: value for name, value in os.environ.items() if "COMPATSHIM" not in name},
        **variables,
    }
    return ["--find-links", tmp_path / "wheels", "--find-links", tmp_path / "upstream"]


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("tool", ["pip", "uv"])
def test_it_installs_works_in_an_empty_environment_and_leaves_nothing(sandbox, install, forked, tool):
    python = install("wrapt", "packaging") / "python"
    before = files(python.parents[1])

    def manage(command, *arguments):
        if tool == "uv":
            return sandbox.run(*UV, "pip", command, "--python", python, *arguments)
        return sandbox.run(
            sys.executable, "-m", "pip", "--python", python, command, *["-y"] * (command == "uninstall"), *arguments
        )

    manage("install", "--no-index", *forked, "fakelib==1.5")
    manage("check")
    result = sandbox.run("env", "-i", python, write(sandbox.work / "job.py", ASK))
    assert (result.stdout, result.stderr) == ("right right\n", "")
    beside_the_original = sandbox.run(python, "-B", "job.py", COMPATSHIM_PATH=str(sandbox.catalogue))
    assert (beside_the_original.stdout, beside_the_original.stderr) == ("right right\n", "")
    manage("uninstall", "fakelib", "compatshim", "compatshim-team-catalogue")
    assert {path for path in files(python.parents[1]) ^ before if "__pycache__" not in path.parts} == set()
    assert not [*python.parents[1].glob("lib/*/site-packages/fakelib*"), *python.parents[1].rglob("*compatshim*")]


def test_uv_locks_it_and_hashes_are_accepted(sandbox, install, forked):
    python = install() / "python"
    project = '[project]\nname = "job"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["fakelib==1.5"]'
    write(sandbox.work / "pyproject.toml", project)
    sandbox.run(*UV, "lock", "--python", python, *forked)
    assert 'version = "1.5+compatshim.' in (sandbox.work / "uv.lock").read_text()
    sandbox.run(
        *UV, "pip", "compile", "--python", python, "--generate-hashes", *forked, "-o", "pins.txt", "pyproject.toml"
    )
    sandbox.run(
        sys.executable, "-m", "pip", "--python", python, "install", "--require-hashes", *forked, "-r", "pins.txt"
    )
    assert sandbox.run(python, write(sandbox.work / "job.py", ASK)).stdout == "right right\n"


def test_every_way_to_install_compatshim_makes_the_same_wheels(sandbox, install, wheel, tmp_path):
    def made_after(folder, *requirements):
        sandbox.run(install(*requirements) / "compatshim", "fork", fake_wheel(tmp_path), "--out", tmp_path / folder)
        return {path.name: path.read_bytes() for path in (tmp_path / folder).iterdir()}

    first = made_after("a", "-e", ROOT)
    assert first == made_after("b", wheel) == made_after("c", *(tmp_path / "a").glob("compatshim-*"))


@pytest.mark.parametrize(
    ("tool", "settings"),
    [("pip", "PIP_NO_INDEX=1 PIP_FIND_LINKS={}"), ("uv", "UV_OFFLINE=1 PIP_NO_INDEX=1 UV_FIND_LINKS={}")],
)
def test_a_requirement_is_fetched_with_the_users_settings(sandbox, tmp_path, tool, settings):
    variables = dict(each.split("=") for each in settings.format(fake_wheel(tmp_path / "index").parent).split())
    variables["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    assert (
        "Wrote wheels/fakelib-1.5+" in sandbox.cli("fork", "FakeLib[a]==1.5", "--fetch-with", tool, **variables).stdout
    )
    absent = sandbox.cli("fork", "fakelib==9", "--fetch-with", tool, check=False, **variables)
    assert absent.returncode == 2 and "can't fetch a wheel of fakelib==9" in absent.stderr
