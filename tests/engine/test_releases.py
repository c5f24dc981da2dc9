"""Programs that were written for a release go on working. Each test asks that release's own code what it did."""

import json
import os
import re
import sys

import pytest
from support import released
from support.platforms import posix
from support.sandbox import ROOT, write

SURFACE = """
import inspect, json, compatshim.auto, compatshim.simcuda
public = {name: getattr(compatshim, name) for name in compatshim.__all__}
del public["Patcher"]  # a fix is handed one, and no page shows its constructor
public.update({f"Patcher.{name}": each for name, each in vars(compatshim.Patcher).items() if name[0] != "_"})
def describe(value):
    if isinstance(value, type) and issubclass(value, Exception):
        return [base.__name__ for base in value.__mro__]
    found = inspect.signature(value).parameters.values()
    defaults = {each.name: getattr(each.default, "timeout", each.default) for each in found}
    return [f"{each.kind} {each.name}={defaults[each.name]!r}".replace(repr(each.empty), "") for each in found]
print(json.dumps({"file": compatshim.__file__, **{name: describe(value) for name, value in public.items()}}))
"""
pytestmark = posix("git, tar and sh")
VERSIONS = {"darts": "0.32.0", "gluonts": "0.15.1", "pytorch_forecasting": "1.2.0", "torch": "2.9.1"}


@pytest.fixture(scope="module", params=released.RELEASES)
def release(request, tmp_path_factory):
    return released.export(request.param, tmp_path_factory.mktemp("release"))


@pytest.fixture
def then_and_now(sandbox, release):
    def run(action, *arguments, **options):
        paths = [f"{release}{os.pathsep}{sandbox.site}", sandbox.site]
        return [action(*arguments, PYTHONPATH=path, **options) for path in paths]

    return run


def test_every_name_keeps_its_parameters(sandbox, release, then_and_now):
    then, now = (json.loads(result.stdout) for result in then_and_now(sandbox.python, SURFACE))
    assert then.pop("file").startswith(str(release)) and not now["file"].startswith(str(release))
    for name, parameters in then.items():
        for index, parameter in enumerate(parameters):
            is_required = parameter.endswith("=")  # it may have gained a default
            assert now[name][index].startswith(parameter) if is_required else now[name][index] == parameter, name
        assert not any(added.endswith("=") for added in now[name][len(parameters) :]), name


@pytest.mark.parametrize("variables", [{}, {"COMPATSHIM": "on", "COMPATSHIM_DISABLE": "darts.ddp_*"}])
def test_status_keeps_every_id_and_field(sandbox, then_and_now, variables):
    for library, version in VERSIONS.items():
        sandbox.library(library, version)
    then, now = (json.loads(result.stdout) for result in then_and_now(sandbox.cli, "status", "--json", **variables))
    assert then.keys() <= now.keys() and then["libraries"].items() <= now["libraries"].items()
    assert then["active"] == now["active"]
    records = {record["id"]: record for record in now["patches"]}
    for record in then["patches"]:
        assert record.keys() <= records[record["id"]].keys()
        names = record["id"], record["id"].partition(".")[2]
        is_announced = any(f"`{name}`" in (ROOT / "CHANGELOG.md").read_text() for name in names)
        became_default = is_announced and records[record["id"]]["default"] and not record["default"]
        for field in ("library", "affected") if became_default else ("library", "default", "state", "affected"):
            assert records[record["id"]][field] == record[field], (record["id"], field)


@pytest.mark.parametrize("command", ["", "status", "explain", "verify", "run", "auto", "auto on"])
def test_every_command_keeps_its_options(sandbox, then_and_now, command):
    then, now = (
        set(re.findall(r"--[a-z-]+", each.stdout)) for each in then_and_now(sandbox.cli, *command.split(), "-h")
    )
    assert then and then <= now


def test_verify_says_the_same(sandbox, then_and_now):
    then, now = (json.loads(each.stdout) for each in then_and_now(sandbox.cli, "verify", "--json", "fakelib.answer"))
    assert then == now


def test_the_team_patch_of_its_guide_still_works(sandbox, release):
    guide = (release / "docs" / "writing-a-patch.md").read_text()
    for name, source in re.findall(r"As\s`([\w/.]+)`:\n\n```python\n(.*?)```", guide, re.DOTALL):
        write(sandbox.work / name, source)
    (commands,) = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    assert sandbox.run("sh", "-ec", commands, PATH=path).stdout.startswith("fixed      pricing.round_cents")
