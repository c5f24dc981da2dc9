"""`strikes()`: which bugs a run has met, how often, and from where."""

import pytest
from support.platforms import posix
from support.sandbox import LIBRARY, STRIKING_FIX, write

START = """
        compatshim.apply(strict=True)
        from fakelib import core
"""


@pytest.fixture
def striking(sandbox):
    sandbox.library(core=LIBRARY + "def twice():\n    return answer(), answer()")
    sandbox.patch(fix=STRIKING_FIX)
    return sandbox


def test_passing_through_a_fix_is_no_strike(striking):
    striking.python(f"""{START}
        assert core.answer(is_affected=False) == "right" and compatshim.strikes("all") == []
    """)


def test_a_record_counts_and_names_the_users_lines(striking):
    write(striking.work / "team/__init__.py", "")
    write(striking.work / "team/job.py", "from fakelib import core\ndef run():\n    core.twice()")
    striking.python(f"""{START}
        import team.job
        for _ in range(2):
            team.job.run()
        core.answer(); line = sys._getframe().f_lineno
        (record,) = compatshim.strikes()
        assert record == ("fakelib.answer", 5, ["team/job.py:3", f"script.py:{{line}}"], "struck"), record
        record.where.clear()
        compatshim.revert()
        assert len(compatshim.strikes()[0].where) == 2
    """)


def test_an_installed_package_is_not_the_users_code(striking):
    write(striking.work / "site-packages/runner.py", "def run(function):\n    function()")
    striking.python(f"""{START}
        sys.path.append("site-packages")
        import runner
        runner.run(core.answer); line = sys._getframe().f_lineno
        assert compatshim.strikes()[0].where == [f"script.py:{{line}}"]
    """)


def test_threads_lose_no_count_and_the_lines_are_few(striking):
    striking.python(f"""{START}
        from concurrent.futures import ThreadPoolExecutor
        sys.setswitchinterval(1e-6)
        def work(index):
            for _ in range(300):
                exec(compile("core.answer()", f"job{{index}}.py", "exec"))
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(work, range(20)))
        (record,) = compatshim.strikes()
        assert (record.count, len(set(record.where))) == (6000, 5), record
    """)


@posix("fork")
def test_a_forked_child_has_its_own(striking):
    striking.python(f"""{START}
        import os
        core.answer()
        if os.fork() == 0:
            os._exit(len(compatshim.strikes()))
        assert os.wait()[1] == 0 and compatshim.strikes()
    """)


@pytest.mark.parametrize(
    ("extra", "group"), [('cannot_tell="It is traced."', "possible"), ("for_dependencies=True", "dependencies")]
)
def test_the_other_groups_are_reported_apart(striking, extra, group):
    striking.patch(fix=STRIKING_FIX, extra=extra)
    striking.python(f"""{START}
        core.answer()
        assert compatshim.strikes() == []
        assert [each.group for each in compatshim.strikes({group!r}) + compatshim.strikes("all")] == [{group!r}] * 2
    """)


def test_an_unknown_group_is_refused(striking):
    assert "group is" in striking.python("compatshim.strikes('maybe')", check=False).stderr


def test_shared_code_strikes_for_the_patch_that_installed_it(sandbox):
    fix = "def apply(module, patcher): patcher.wrap(module.Model, 'fit', lambda *_: patcher.bug.strikes())"
    sandbox.patch("fit", fix=fix, topic="models")
    sandbox.python(f"""{START}
        core.Model().fit()
        assert core.answer() == "right"  # its fix reports nothing, and works all the same
        assert [each.id for each in compatshim.strikes()] == ["fakelib.fit"]
    """)


def test_an_opt_in_patch_that_is_off_watches_with_its_fix(striking):
    fix = STRIKING_FIX.replace('return "right"', 'return "right" if BUG.is_cured else original()')
    striking.patch(fix=fix, extra="default=False, speaks_when_off=True")
    result = striking.python(f"""{START}
        assert core.answer() == core.answer() == "wrong" and compatshim.strikes()[0].count == 2
        compatshim.apply(enable="fakelib.answer")
        assert core.answer() == "right" and compatshim.strikes()[0].count == 3
    """)
    assert result.stderr.count("The opt-in patch fakelib.answer cures it") == 1
