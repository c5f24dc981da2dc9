"""`environment()`, and what becomes of Ray and Dask where they are not the real ones. tests/clusters has those."""

import json
import sys

import pytest
from support.sandbox import write

DESCRIBE = """
import json
from compatshim._runtime.portable import is_default, settled
from compatshim._runtime.runtime import RUNTIME

def describe():
    selection = settled(RUNTIME.selection)
    on = {key for key, default in is_default(selection).items() if default is not False}
    disabled = {key for key, mark in selection.marks.items() if mark == "off"}
    return [sorted(on), sorted(disabled), sorted(selection.enabled_by_id & on), selection.strict]
"""


def environment(sandbox, code="", **variables):
    return json.loads(
        sandbox.python(f"{code}\nimport json; print(json.dumps(compatshim.environment()))", **variables).stdout
    )


@pytest.mark.parametrize(
    ("code", "variables"),
    [
        ("apply(enable='fakelib.extra', disable=['qlib.*', 'darts.smape_zeros'], strict=True)", {}),
        ("apply(only=['darts.*', 'fakelib.extra', 'fakelib.answer'], disable='darts.smape_zeros')", {}),
        ("apply(only='fakelib.extra'); apply()", {}),
        ("apply(children=False); revert('darts.smape_zeros')", {"COMPATSHIM_ENABLE": "fakelib.answer"}),
        ("apply(enable='fakelib.extra')", {"COMPATSHIM_ONLY": "fakelib.*", "COMPATSHIM_DISABLE": "*.answer"}),
        ("", {"COMPATSHIM": "on", "COMPATSHIM_ENABLE": "fakelib.extra", "COMPATSHIM_STRICT": "on"}),
    ],
)
def test_the_variables_give_the_same_selection(sandbox, code, variables):
    sandbox.patch("extra", extra="default=False")
    code = f"{DESCRIBE}from compatshim import *\n{code}\nprint(json.dumps([environment(), describe()]))"
    given, here = json.loads(sandbox.python(code, **variables).stdout)
    there = sandbox.python(f"{DESCRIBE}print(json.dumps(describe()))", **{"COMPATSHIM_PATH": "", **given})
    assert json.loads(there.stdout) == here and not there.stderr


def test_the_variables_are_few_and_name_no_needless_path(sandbox):
    assert environment(sandbox, "compatshim.apply()", COMPATSHIM_PATH="", COMPATSHIM_TRUST="/a") == {"COMPATSHIM": "on"}
    assert environment(sandbox, "compatshim.apply(disable=['fakelib.*', 'qlib.*'])") == {
        "COMPATSHIM": "on",
        "COMPATSHIM_DISABLE": "qlib.*",
    }
    assert environment(sandbox, "compatshim.apply(only=[])") == {"COMPATSHIM": "on", "COMPATSHIM_DISABLE": "*"}


@pytest.mark.parametrize("folders", ["/models", ""])
def test_trust_stays_as_narrow(sandbox, folders):
    given = environment(sandbox, "compatshim.apply(enable='darts.trust_checkpoints')", COMPATSHIM_TRUST=folders)
    assert given["COMPATSHIM_TRUST"] == folders


def test_while_off(sandbox):
    assert environment(sandbox) == environment(sandbox, "compatshim.apply(); compatshim.revert()") == {}
    assert environment(sandbox, "compatshim.apply()", COMPATSHIM="off") == {"COMPATSHIM": "off"}


def test_nothing_is_loaded_without_ray_or_dask(sandbox):
    write(sandbox.work / "ray.py", "")
    code = "compatshim.apply(); import ray, fakelib.core; assert 'compatshim._clusters' not in sys.modules"
    assert not sandbox.python(code).stderr


def test_a_release_that_cannot_be_reached_is_reported(sandbox):
    write(sandbox.site / "distributed" / "__init__.py", "from . import client")
    write(sandbox.site / "distributed" / "client.py", "")
    run = [sys.executable, "-c", "import distributed"]
    assert "will run unpatched" in sandbox.run(*run, COMPATSHIM="on").stderr
    assert "PatchError" in sandbox.run(*run, check=False, COMPATSHIM="on", COMPATSHIM_STRICT="on").stderr
    assert not sandbox.python("compatshim.apply(children=False); import distributed").stderr
