"""What `status()` and the commands say is true, however the process and its environment are set up."""

import json
import sys

import pytest
from support.platforms import posix
from support.sandbox import write


def test_modules_that_imported_the_function_by_name_follow_each_apply_and_revert(sandbox):
    sandbox.library(init="from .core import answer, answer as old_name")
    write(sandbox.work / "user.py", "from fakelib import answer")
    sandbox.python("""
        for _ in range(3):
            with compatshim.applied():
                import fakelib, user
                assert fakelib.answer() == fakelib.old_name() == user.answer() == "right"
            assert fakelib.answer() == fakelib.old_name() == user.answer() == "wrong"
    """)


def test_a_function_that_was_imported_under_another_name_follows_a_late_apply_and_pickles(sandbox):
    write(sandbox.work / "finished.py", "from fakelib.core import answer as first")
    write(
        sandbox.work / "running.py", "from fakelib.core import answer as second; import compatshim; compatshim.apply()"
    )
    sandbox.python("""
        import functools, pickle
        from fakelib.core import answer as own
        import finished, running
        for function in (own, finished.first, running.second):
            assert pickle.loads(pickle.dumps(functools.partial(function)))() == "right"
    """)


def test_a_fix_that_changes_nothing_is_not_applied(sandbox):
    sandbox.patch(fix="def apply(module, patcher): pass")
    sandbox.python("compatshim.apply(); import fakelib.core; assert state() == 'failed'")


def test_two_wraps_in_one_run_both_hold_and_a_reload_adds_none(sandbox):
    fix = """
        def apply(module, patcher):
            for mark in "12":
                patcher.wrap(module, "answer", lambda original, mark=mark: original() + mark)
    """
    sandbox.patch(fix=fix)
    sandbox.python("""
        import importlib, fakelib.core
        compatshim.apply()
        assert fakelib.core.answer() == importlib.reload(fakelib.core).answer() == "wrong12"
    """)


@pytest.mark.parametrize("place", ["sys.meta_path.insert(0, PathFinder)", "sys.meta_path[:0] = [PathFinder]"])
def test_a_finder_that_is_put_ahead_of_ours(sandbox, place):
    sandbox.python(f"""
        from importlib.machinery import PathFinder
        compatshim.apply(strict=True)
        {place}
        import fakelib.core
        assert (fakelib.core.answer(), state()) == ("right", "applied")
    """)


def test_status_patches_a_module_that_was_imported_past_our_finder(sandbox):
    sandbox.python("""
        from importlib.machinery import PathFinder
        compatshim.apply(strict=True)
        sys.meta_path = [PathFinder, *sys.meta_path]
        import fakelib.core
        assert (state(), fakelib.core.answer()) == ("applied", "right")
    """)


@pytest.mark.parametrize("value", ['"off"', "'OFF'", " off\r", "disabled", "n", "none", "off # for now"])
def test_the_kill_switch_as_people_type_it(sandbox, value):
    code = "compatshim.apply(); import fakelib.core; assert (fakelib.core.answer(), state()) == ('wrong', 'off')"
    assert sandbox.python(code, COMPATSHIM=value).stderr == ""


def test_a_warning_points_to_the_users_line(sandbox):
    fix = """
        from compatshim.kit.warning import warn
        def apply(module, patcher):
            patcher.wrap(module, "answer", lambda original: warn("Look."))
    """
    sandbox.patch(fix=fix)
    job = write(sandbox.work / "job.py", "import fakelib.core\nfakelib.core.answer()")
    assert sandbox.run(sys.executable, job, COMPATSHIM="on").stderr.startswith(f"{job}:2: CompatshimWarning: Look.")


def test_a_misspelt_variable_is_named(sandbox):
    result = sandbox.python("compatshim.apply()", COMPATSHIM_DISABLED="fakelib.answer")
    assert result.stderr.count("did you mean COMPATSHIM_DISABLE?") == 1


@pytest.mark.parametrize("deeper", ["fakelib", "fakelib/answer"])
def test_a_catalogue_path_that_is_too_deep_gets_the_right_one(sandbox, deeper):
    result = sandbox.python("compatshim.apply()", COMPATSHIM_PATH=sandbox.catalogue / deeper)
    assert f"so give {sandbox.catalogue}\n" in result.stderr


@pytest.mark.parametrize("version", ["0.0.0", "0+unknown", "0.1.dev1+gabc"])
def test_a_made_up_version_counts_as_the_newest(sandbox, version):
    sandbox.library(version=version)
    sandbox.python("compatshim.apply(); import fakelib.core; assert state() == 'applied'")


@pytest.mark.parametrize("command", [["status"], ["verify", "fakelib.answer"]])
def test_a_print_in_a_declaration_stays_out_of_the_json(sandbox, command):
    sandbox.patch(extra='upstream=print("loading") or []')
    result = sandbox.cli(*command, "--json")
    assert json.loads(result.stdout) and "loading" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (">/dev/full", 2),
        ("--json >&-", 2),
        ("explain - <&-", 2),
        ("--help >/dev/full", 2),
        ("verify fakelib.answer 2>/dev/full", 0),
        ("verify fakelib.answer 2>&-", 0),
    ],
)
@posix("sh")
def test_a_full_or_closed_stream_gives_no_traceback(sandbox, arguments, code):
    result = sandbox.run("sh", "-c", f'"$0" -m compatshim {arguments}', sys.executable, check=False)
    assert (result.returncode, "Traceback" in result.stderr, "Exception" in result.stderr) == (code, False, False)


def test_status_gives_the_package_to_install_as_the_next_step(sandbox):
    sandbox.patch(extra='requires=[Library("yaml2", ["py-yaml2"])]')
    assert "Next: pip install py-yaml2\n" in sandbox.cli().stdout


def test_verify_runs_reproducers_side_by_side_and_keeps_their_order(sandbox, tmp_path):
    for name, other in ("ab", "ba"):
        meets_the_other = f"""
            import os, time, fakelib.core
            open("{tmp_path.as_posix()}/{name}", "w").close()
            while not os.path.exists("{tmp_path.as_posix()}/{other}"):
                time.sleep(0.01)
            assert fakelib.core.answer() == "right", "the answer is wrong"
        """
        sandbox.patch(name, repro=meets_the_other)
    records = json.loads(sandbox.cli("verify", "--json", "--jobs=2", "--timeout=30", "fakelib.b", "fakelib.a").stdout)
    assert [(each["id"], each["verdict"]) for each in records] == [("fakelib.b", "fixed"), ("fakelib.a", "fixed")]
