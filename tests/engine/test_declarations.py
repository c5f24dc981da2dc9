"""What a declaration can ask for: a function for each target, a fix before import, and a notice while it is off."""

import sys

import pytest
from support.sandbox import write

from compatshim import Target

BEFORE = [Target("fakelib.core", "prepare", before_import=True)]
USES_A_REMOVED_NAME = """
import math
VALUE = math.removed
def answer():
    return VALUE
"""
LENDS_THE_NAME = """
import math
def prepare(module, patcher):
    assert not hasattr(module, "answer")
    patcher.during_import().add(math, "removed", "right")
"""
RAISES = """
def answer(broken=True):
    if broken:
        raise KeyError("gone")
    return "fine"
"""
NOTICES = """
def apply(module, patcher):
    patcher.wrap(module, "answer", lambda original, broken=True: "right")

def notice(module, patcher, tell):
    def answer(original, *args):
        try:
            return original(*args)
        except KeyError as error:
            tell(error)
            raise
    patcher.wrap(module, "answer", answer)
"""


def test_each_target_has_its_own_function(sandbox):
    fix = """
        def apply(module, patcher): patcher.add(module, "seen_by", "apply")
        def top(module, patcher): patcher.add(module, "seen_by", "top")
    """
    sandbox.patch(fix=fix, targets=["fakelib.core", Target("fakelib", "top")])
    sandbox.python("""
        compatshim.apply(strict=True)
        import fakelib.core
        assert (fakelib.seen_by, fakelib.core.seen_by, state()) == ("top", "apply", "applied")
    """)


def test_a_fix_before_import_undoes_itself_right_after(sandbox):
    sandbox.library(core=USES_A_REMOVED_NAME)
    sandbox.patch(fix=LENDS_THE_NAME, targets=BEFORE)
    sandbox.python("""
        compatshim.apply(strict=True)
        import math, fakelib.core
        assert (fakelib.core.answer(), hasattr(math, "removed"), state()) == ("right", False, "applied")
    """)


def test_it_is_undone_when_the_import_raises_too(sandbox):
    sandbox.library(core=USES_A_REMOVED_NAME + "raise KeyError(VALUE)")
    sandbox.patch(fix=LENDS_THE_NAME, targets=BEFORE)
    sandbox.python("""
        import math, pytest
        compatshim.apply(strict=True)
        for attempt in range(2):
            with pytest.raises(KeyError, match="right"):
                import fakelib.core
            assert not hasattr(math, "removed")
    """)


def test_it_says_so_when_it_comes_too_late(sandbox):
    sandbox.patch(fix=LENDS_THE_NAME, targets=BEFORE)
    result = sandbox.python("import fakelib.core; compatshim.apply(); assert state() == 'failed'")
    assert "it must be on before fakelib.core is imported" in result.stderr


@pytest.mark.parametrize(
    ("variables", "is_named"), [({}, True), ({"COMPATSHIM_DISABLE": "fakelib.answer"}, False)], ids=["off", "disabled"]
)
def test_an_opt_in_patch_that_is_off_names_itself_only_when_its_bug_strikes(sandbox, variables, is_named):
    sandbox.library(core=RAISES)
    sandbox.patch(fix=NOTICES, extra="default=False, speaks_when_off=True")
    start = "compatshim.apply(); from fakelib.core import answer; assert state() == 'off'\n"
    assert sandbox.python(start + "assert answer(False) == 'fine'", **variables).stderr == ""
    result = sandbox.python(start + "answer()", check=False, **variables)
    assert "KeyError: 'gone'" in result.stderr
    assert result.stderr.count('apply(enable="fakelib.answer")') == is_named


def test_enabling_it_later_swaps_the_notice_for_the_fix(sandbox):
    sandbox.library(core=RAISES)
    sandbox.patch(fix=NOTICES, extra="default=False, speaks_when_off=True")
    sandbox.python("""
        import fakelib.core
        original = fakelib.core.answer
        compatshim.apply()
        compatshim.apply(enable="fakelib.answer")
        assert (fakelib.core.answer(), state()) == ("right", "applied")
        compatshim.revert()
        assert fakelib.core.answer is original
    """)


def team_package(sandbox):
    """Turns the sandbox's catalogue into an installed package that has the entry point."""
    sandbox.catalogue.rename(sandbox.site / "team_patches")
    write(sandbox.site / "team_patches" / "__init__.py", "")
    write(sandbox.site / "team-1.dist-info" / "METADATA", "Name: team\nVersion: 1\n")
    write(sandbox.site / "team-1.dist-info" / "entry_points.txt", "[compatshim.catalogues]\nteam = team_patches\n")
    return {"COMPATSHIM_PATH": ""}


def test_an_installed_package_brings_a_catalogue_that_loads_only_with_its_library(sandbox):
    code = """
        compatshim.apply(only="fakelib.answer", strict=True)
        assert "team_patches" not in sys.modules
        import fakelib.core
        assert fakelib.core.answer() == "right" and "team_patches.fakelib.answer.fix" in sys.modules
    """
    assert sandbox.python(code, **team_package(sandbox)).stderr == ""


def test_its_authors_get_the_contract_and_the_reproducers(sandbox):
    code = """
        from compatshim import testing
        testing.check_contract("fakelib.*")
        assert [each.verdict for each in testing.check_reproducers("fakelib.*")] == ["fixed"]
    """
    sandbox.python(code, **team_package(sandbox))


@pytest.mark.parametrize(
    ("check", "patch"),
    [
        ("check_contract", {"fix": "def apply(module, patcher): module.answer = lambda: 'right'"}),
        ("check_contract", {"fix": "def apply(module, patcher): patcher.wrap(module, 'gone', print)"}),
        ("check_reproducers", {"fix": "def apply(module, patcher): patcher.add(module, 'other', 1)"}),
        ("check_reproducers", {"repro": "print('no licence'); raise SystemExit(77)"}),
    ],
)
def test_those_checks_fail_for_a_bad_patch(sandbox, check, patch):
    sandbox.patch(**patch)
    code = f"from compatshim import testing; testing.{check}('fakelib.*')"
    assert "AssertionError: fakelib" in sandbox.run(sys.executable, "-c", code, check=False).stderr
