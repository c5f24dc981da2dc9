"""`compatshim explain ID --report`."""

import ast
import builtins
import re
import symtable
from pathlib import Path

import pytest
from support.catalogue import ENTRIES, PATCHES

from compatshim._verify.plain_script import NeedsCompatshim, plain_script

REPRODUCER = """
from compatshim.kit.repro import require
import fakelib.core

require(fakelib.core.answer() == "right", "the answer is wrong ```here```")
"""


def script_in(report):
    return re.search(r"^(`{3,})python\n(.*?)^\1$", report, re.S | re.M)[2]


def test_it_has_the_versions_a_plain_script_and_what_that_gave(sandbox):
    (path,) = sandbox.catalogue.rglob("answer/repro.py")
    path.write_text(REPRODUCER)
    report = sandbox.cli("explain", "fakelib.answer", "--report").stdout
    assert re.search(r"Python 3\.\d+.* fakelib \d", report)
    assert "compatshim" not in script_in(report) and "def require(" in script_in(report)
    assert "## Got\n\n````\nthe answer is wrong ```here```\n````" in report


def test_it_says_so_if_the_bug_did_not_show(sandbox):
    sandbox.library(core="def answer(): return 'right'")
    assert "did not show that here. It passed." in sandbox.cli("explain", "fakelib.answer", "--report").stdout


def test_it_runs_nothing_without_the_library(sandbox):
    assert "was not run for this report" in sandbox.cli("explain", "qlib.wma_divided", "--report").stdout


@pytest.mark.parametrize("subject", ["qlib.*", "NLinearModel", "-"])
def test_it_takes_one_patch(sandbox, subject):
    result = sandbox.cli("explain", subject, "--report", check=False)
    assert result.returncode == 2 and "the id of one patch" in result.stderr


def undefined_names(script):
    top = symtable.symtable(script, "script", "exec")
    defined = {each.get_name() for each in top.get_symbols() if each.is_assigned() or each.is_imported()}
    tables = [top]
    for table in tables:
        tables += table.get_children()
    used = {each.get_name() for table in tables for each in table.get_symbols() if each.is_global()}
    return used - defined - {*vars(builtins), "__file__", "__conditional_annotations__"}


def test_the_built_in_reproducers_become_whole_scripts():
    needing = []
    for key, entry in ENTRIES.items():
        try:
            script = plain_script(Path(entry.folder, "repro.py").read_text())
        except NeedsCompatshim:
            needing.append(key)
            continue
        modules = [getattr(node, "module", None) or "" for node in ast.walk(ast.parse(script))]
        assert not any(each.startswith("compatshim") for each in modules) and not undefined_names(script), key
    imports_within_a_block = "pytorch_forecasting.unnamed_distribution"
    assert [key for key in needing if not PATCHES[key].reproducer.simulated_gpus] == [imports_within_a_block]
