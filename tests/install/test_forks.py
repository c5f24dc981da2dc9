"""A fork of the fake library, with its team's catalogue, under each installer."""

import os
import re
import shlex
import sys
import sysconfig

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


HERE = "cp311-cp311-" + sysconfig.get_platform().replace("-", "_")
PROJECT = '[project]\nname = "job"\nversion = "1"\nrequires-python = "==3.11.*"\ndependencies = {}\n'


def follow(sandbox, printed, *tools, **variables):
    """Run the step that `fork` printed."""
    program, *arguments = shlex.split(printed.splitlines()[-1].partition(" with: ")[2])
    return sandbox.run(*(tools or [sys.executable, "-m", program]), *arguments, **variables)


@pytest.mark.parametrize("tool", ["pip", "uv"])
@pytest.mark.parametrize("environments", ["", "environments = [\"sys_platform == 'linux'\"]"])
def test_a_uv_project_locks_each_platforms_fork_and_then_the_next(sandbox, tmp_path, tool, environments):
    for tags in (HERE, "cp311-cp311-win_amd64", "cp311-cp311-macosx_11_0_arm64", "cp312-cp312-win_amd64"):
        fake_wheel(tmp_path / "index", tags=tags)
    settings = f"[tool.uv]\nfind-links = ['wheels', '../index']\n{environments}"
    write(sandbox.work / "pyproject.toml", PROJECT.format('["fakelib>=1"]') + settings)
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    variables = {"PIP_FIND_LINKS": "wheels ../index", "PIP_NO_INDEX": 1, "PATH": path, "UV_PYTHON": sys.executable}
    for fix in ("first", "second"):
        sandbox.patch(fix=f"def apply(module, patcher): patcher.add(module, {fix!r}, 1)")
        follow(sandbox, sandbox.cli("fork", "fakelib", "--fetch-with", tool, **variables).stdout, **variables)
        forks = {each.name for each in sandbox.work.glob("wheels/fakelib*.whl")}
        locked = set(re.findall(r"fakelib-[^\"/]*\.whl", (sandbox.work / "uv.lock").read_text()))
        assert len(forks) == 3 and locked <= forks and len(locked) == (1 if environments else 3)
        assert sandbox.cli("check", "uv.lock").returncode == 0


@pytest.mark.parametrize("tool", ["pip", "uv"])
def test_a_platform_without_a_fork_does_not_get_upstreams_wheel(sandbox, install, tmp_path, tool):
    fake_wheel(tmp_path / "index", tags=HERE)
    sandbox.cli("fork", fake_wheel(tmp_path / "index", tags="cp311-cp311-win_amd64"))
    python, links = install() / "python", ["--find-links=wheels", "--find-links=../index"]
    command = (
        [*UV, "pip", "install", "--python", python]
        if tool == "uv"
        else [sys.executable, "-m", "pip", "--python", python, "install"]
    )
    ended = sandbox.run(*command, *links, "fakelib==1.5", check=False, PYTHONPATH="")
    assert ended.returncode and "there is no fork of fakelib==1.5 for this platform" in ended.stdout + ended.stderr
    write(sandbox.work / "pyproject.toml", PROJECT.format('["fakelib==1.5"]'))
    sandbox.run(*UV, "lock", "--python", python, *links)
    assert "fakelib-1.5-" not in (sandbox.work / "uv.lock").read_text()


@pytest.mark.parametrize(
    ("tool", "name", "text"),
    [
        ("poetry", "pyproject.toml", PROJECT.format("[]") + "[tool.poetry]\npackage-mode = false"),
        pytest.param(
            "pdm",
            "pyproject.toml",
            PROJECT.format("[]") + "[tool.pdm]\ndistribution = false",
            marks=pytest.mark.whole_job,
        ),
        pytest.param("pipenv", "Pipfile", "", marks=pytest.mark.whole_job),
    ],
    ids=["poetry", "pdm", "pipenv"],
)
def test_the_printed_step_installs_a_fork_and_then_the_next(sandbox, install, tmp_path, tool, name, text):
    scripts = install("wrapt", "packaging")
    write(sandbox.work / name, text)
    variables = {"VIRTUAL_ENV": scripts.parent, "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}
    variables.update(PDM_CHECK_UPDATE="false", POETRY_KEYRING_ENABLED="false", COMPATSHIM_PATH="")
    helps = ["--with=hishel<2"] * (tool == "pdm")  # PDM itself fails with a newer one
    for answer in ("first", "second"):
        if tool == "pdm":  # as `fork` tells its users
            write(sandbox.work / name, text)
        sandbox.patch(fix=f"def apply(module, patcher): patcher.wrap(module, 'answer', lambda _: {answer!r})")
        follow(sandbox, sandbox.cli("fork", fake_wheel(tmp_path)).stdout, *UV, "tool", "run", *helps, tool, **variables)
        asked = sandbox.run(scripts / "python", "-c", "import fakelib; print(fakelib.AT_IMPORT)", **variables)
        assert asked.stdout == f"{answer}\n"


def test_uv_finds_a_solution_beside_an_sdist_and_a_package_for_one_python(sandbox, tmp_path):
    upstream = fake_wheel(tmp_path / "index")
    fake_wheel(tmp_path / "index", name="otherlib", tags=HERE)
    (tmp_path / "index/fakelib-1.5.tar.gz").touch()
    settings = "[tool.uv]\nfind-links = ['wheels', '../index']\nenvironments = [\"sys_platform == 'linux'\"]"
    write(sandbox.work / "pyproject.toml", PROJECT.format('["fakelib==1.5", "otherlib"]') + settings)
    sandbox.cli("fork", upstream)
    sandbox.run(*UV, "lock", "--python", sys.executable)
    assert "fakelib-1.5-" not in (sandbox.work / "uv.lock").read_text()
