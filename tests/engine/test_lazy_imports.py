"""From Python 3.15 an import may be put off until its name is used."""

import sys

import pytest
from support.sandbox import write

pytestmark = pytest.mark.skipif(sys.version_info < (3, 15), reason="this Python has no lazy imports")
ASK = "import fakelib.core\nfrom fakelib.core import answer\nprint(fakelib.core.answer(), answer())"
ALL = {"PYTHON_LAZY_IMPORTS": "all"}


def run(sandbox, code, **variables):
    return sandbox.run(sys.executable, write(sandbox.work / "job.py", code), COMPATSHIM_STRICT="on", **variables)


@pytest.mark.parametrize(
    ("start", "variables"),
    [
        ("import compatshim.auto", ALL),
        ("from compatshim import auto", ALL),
        ("lazy import compatshim.auto", {}),
        ("__lazy_modules__ = ['compatshim.auto', 'fakelib.core']\nimport compatshim.auto", {}),
        ("import sys; sys.set_lazy_imports('all')\nimport compatshim.auto", {}),
        ("import compatshim; compatshim.apply()", ALL),
        ("import fakelib.core; fakelib.core.answer\nimport compatshim.auto", ALL),
        ("from fakelib.core import answer as early\nimport compatshim.auto\nassert early() == 'right'", ALL),
        ("import sys; sys.set_lazy_imports_filter(None)\nimport compatshim; compatshim.apply()", ALL),
        ("", {**ALL, "COMPATSHIM": "on"}),
    ],
)
def test_each_way_in(sandbox, start, variables):
    ended = run(sandbox, f"{start}\n{ASK}", **variables)
    assert (ended.stdout, ended.stderr) == ("right right\n", "")


def test_a_sitecustomize_and_run(sandbox):
    assert sandbox.cli("run", "--", sys.executable, "-c", ASK, **ALL).stdout == "right right\n"
    write(sandbox.site / "sitecustomize.py", "import compatshim.auto")
    assert run(sandbox, ASK, **ALL).stdout == "right right\n"


def test_other_imports_stay_lazy(sandbox):
    code = "import compatshim.auto, sys, fakelib\nprint('fakelib' in sys.modules)"
    assert run(sandbox, code, **ALL).stdout == "False\n"


def test_it_says_so_if_the_programs_own_filter_kept_it_from_running(sandbox):
    ended = run(
        sandbox, f"import sys; sys.set_lazy_imports_filter(lambda *_: True)\nimport compatshim.auto\n{ASK}", **ALL
    )
    assert ended.stdout == "wrong wrong\n" and "nothing was patched" in ended.stderr


def test_a_loan_reaches_a_modules_own_imports(sandbox):
    sandbox.library(core="from json import lent\ndef answer(): return lent")
    folder = sandbox.patch(fix="import json\ndef apply(m, p): p.during_import().add(json, 'lent', 'right')")
    declaration = (folder / "__init__.py").read_text()
    write(
        folder / "__init__.py", declaration.replace("['fakelib.core']", "[Target('fakelib.core', before_import=True)]")
    )
    assert run(sandbox, ASK, COMPATSHIM="on", **ALL).stdout == "right right\n"
