"""`compatshim audit`, and `pytest --compatshim-audit`."""

import json
import os
import signal
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.platforms import START_METHODS, VENV_PYTHON, on_posix, posix
from support.sandbox import LIBRARY, STRIKING_FIX, write

from compatshim._audit.notebook import as_table
from compatshim._audit.report import report_of
from compatshim._audit.screen import as_screen
from compatshim._audit.session import Session, Totals
from compatshim._patching import journal
from compatshim._patching.journal import JOURNAL, Event

AUDIT = [sys.executable, "-m", "compatshim", "audit", "--json", "out/report.json"]
ROWS = """\
verdict,name,kind,since,fixed,link,summary,why,symptom,calls
known,drift,silent,1.0,,,Sums drift.,Hard.,,fakelib.core:Model.fit(epochs) fakelib.core:Gone.fit
known,boom,crash,1.0,,,It blows up.,Hard.,,fakelib.core:explode
known,later,silent,1.6,,,A newer bug.,Hard.,,fakelib.core:Model.fit
"""


@pytest.fixture
def job(sandbox):
    sandbox.patch(fix=STRIKING_FIX, extra='kind="silent"')
    return sandbox


def audit(job, code, *options, **variables):
    """The job's first line is its file's first."""
    write(job.work / "job.py", code.removeprefix("\n"))
    result = job.run(*AUDIT, *options, "--", sys.executable, "job.py", check=False, **variables)
    return result, written(job)


def written(job):
    return json.loads((job.work / "out/report.json").read_text())


def places(records):
    return {record["id"]: (record["count"], record["where"]) for record in records}


def add(job, name, extra, library="fakelib"):
    """Another function, with a bug of its own."""
    core = job.site / library / "core.py"
    core.write_text(core.read_text() + f"\ndef {name}():\n    return 'wrong'\n")
    job.patch(name, library, fix=STRIKING_FIX.replace('"answer"', f'"{name}"'), extra=extra)


def test_it_lets_the_output_through_and_gives_each_bug_at_its_line(job):
    add(job, "crash", 'kind="crash"')
    add(job, "guess", 'kind="silent", cannot_tell="It is a copy."')
    add(job, "start", 'kind="crash", for_dependencies=True')
    add(job, "unused", 'kind="crash"')
    add(job, "opted", 'kind="quirk", default=False, speaks_when_off=True')
    result, report = audit(
        job,
        """
        from fakelib.core import *
        crash(), guess(), start(), opted()
        print(*(answer() for _ in range(12)))
        print(input())
        """,
        input="typed\n",
    )
    assert (result.returncode, result.stdout) == (0, "right " * 11 + "right\ntyped\n")
    assert report["struck"][0] == {
        "id": "fakelib.answer",
        "count": 12,
        "where": ["job.py:3"],
        "kind": "silent",
        "summary": "The answer is wrong.",
        "cured": True,
    }
    assert [(each["id"], each["cured"]) for each in report["struck"][1:]] == [
        ("fakelib.crash", True),
        ("fakelib.opted", False),
    ]
    text = " ".join(result.stderr.split())
    in_order = [
        "3 bugs struck this run. Unpatched, its results would be wrong.",
        "job.py:3 The answer is wrong. fakelib.answer 12 times",
        "Not cured",
        "Crashes avoided",
        "May have struck",
        "1 patch kept fakelib 1.5 running. 1 other was not met.",
    ]
    assert sorted(in_order, key=text.index) == in_order


@pytest.mark.parametrize(
    ("code", "options", "exit_code", "said"),
    [
        ("import fakelib.core as c; c.answer(False)", ["--fail-on-strike"], 0, "No known bug struck"),
        ("import fakelib.core as c; c.answer()", ["--fail-on-strike"], 1, "1 bug struck"),
        ("import fakelib.core as c; c.answer(); exit(7)", ["--fail-on-strike"], 7, "1 bug struck"),
        ("import fakelib.core as c; c.answer(); 1 / 0", [], 1, "1 bug struck"),
        on_posix(
            "signals", "import fakelib.core as c, os; c.answer(); os.kill(os.getpid(), 9)", [], 137, "1 bug struck"
        ),
        ("import fakelib.core as c; c.answer()", ["--disable", "fakelib.*"], 0, "were turned off"),
        ("import fakelib.core as c, compatshim; compatshim.revert(); c.answer()", [], 0, "not every patch was on"),
        ("import fakelib.core as c, os; os.environ.clear(); c.answer()", ["--fail-on-strike"], 1, "1 bug struck"),
        ("pass", [], 0, "No patch was applied"),
    ],
)
def test_exit_codes(job, code, options, exit_code, said):
    result, _ = audit(job, code, *options)
    assert result.returncode == exit_code and said in result.stderr


@pytest.mark.parametrize(
    ("arguments", "variables", "code"),
    [
        (["--json", ".", "--", "touch", "ran"], {}, 2),
        on_posix("/dev", ["--json", "/dev/null/a.json", "--", "touch", "ran"], {}, 2),
        (["--fail-on-strike", "--", "touch", "ran"], {"COMPATSHIM": "off"}, 2),
        (["--"], {}, 2),
        (["--", "no-such-program"], {}, 127),
        on_posix("/dev", ["--json", "/dev/full", "--", "true"], {}, 2),
        on_posix("sh", ["--", "sh", "-c", 'rm -r "$_COMPATSHIM_AUDIT"'], {}, 2),
    ],
)
def test_what_it_cannot_audit_is_one_message_and_leaves_nothing(job, tmp_path, arguments, variables, code):
    (tmp_path / "temporary").mkdir()
    result = job.cli("audit", *arguments, check=False, TMPDIR=tmp_path / "temporary", **variables)
    assert result.returncode == code and "Traceback" not in result.stderr
    assert not [*job.work.iterdir(), *(tmp_path / "temporary").iterdir()]


def test_a_patch_that_failed_is_named(job):
    job.patch(fix="def apply(module, patcher): 1 / 0")
    result, report = audit(job, "import fakelib.core", "--fail-on-strike")
    assert result.returncode == 2
    assert "1 patch could not be applied" in result.stderr and "ZeroDivisionError" in report["failed"][0]["reason"]
    assert "job.py:1: CompatshimWarning" in result.stderr


def test_a_python_without_our_dependencies_runs_as_it_does_under_run(job):
    job.run(sys.executable, "-m", "venv", "--without-pip", "bare")
    result = job.run(*AUDIT, "--", f"bare/{VENV_PYTHON}", "-c", "import fakelib.core")
    assert "1 patch could not be applied" in result.stderr


def test_it_gathers_from_every_kind_of_child(job):
    _, report = audit(
        job,
        """
        import multiprocessing, subprocess, sys, joblib; from fakelib import core
        def work(_=None):
            return [core.answer() for _ in range(100)]
        if __name__ == "__main__":
            work()
            for method in {"fork", "spawn", "forkserver"}.intersection(multiprocessing.get_all_start_methods()):
                with multiprocessing.get_context(method).Pool(2) as pool:
                    pool.map(work, range(3))
            joblib.Parallel(2)(joblib.delayed(work)() for _ in range(3))
            joblib.Parallel(3, "threading")(joblib.delayed(work)() for _ in range(3))
            subprocess.run([sys.executable, "-c", "import fakelib.core as c; c.answer()"])
        """,
    )
    assert places(report["struck"]) == {"fakelib.answer": (701 + 300 * len(START_METHODS), ["job.py:3"])}


@pytest.mark.parametrize(("send", "first"), [("kill", ""), ("killpg", ""), ("killpg", "os.setpgrp()")])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@posix("signals")
def test_the_job_gets_a_signal_once_and_may_finish(job, send, first, number):
    code = f"""
        import os, signal, time, fakelib.core
        {first}
        got = []
        signal.signal({number:d}, lambda *_: got.append(fakelib.core.answer()))
        print(flush=True)
        while not got:
            time.sleep(0.01)
        time.sleep(0.6)
        exit(10 + len(got))
    """
    assert stop(job, code, send, number) == 11 and written(job)["struck"][0]["count"] == 1


@posix("signals")
def test_after_ctrl_c_it_reports_and_ends_as_the_job_did(job):
    code = "import time, fakelib.core; print(fakelib.core.answer(), flush=True)\nwhile True: time.sleep(0.05)"
    assert stop(job, code, "killpg", signal.SIGINT) == -signal.SIGINT and written(job)["exit_code"] == 130


def stop(job, code, send, number):
    command = [*AUDIT, "--", sys.executable, write(job.work / "job.py", code)]
    options = {"start_new_session": True, "preexec_fn": lambda: signal.signal(number, signal.SIG_DFL)}
    with subprocess.Popen(command, cwd=job.work, env=job.environment(), stdout=subprocess.PIPE, **options) as process:
        process.stdout.readline()
        getattr(os, send)(process.pid, number)
        return process.wait(60)


def test_bugs_with_no_patch_are_reported_where_their_calls_ran(job):
    write(job.catalogue / "fakelib/upstream_fixes.csv", ROWS)
    job.library(core=LIBRARY + "def explode(now):\n    assert not now")
    code = """
        from fakelib.core import Model, explode
        print(Model().fit(), Model().fit(1), explode(False))
        Model().fit(epochs=3)
        explode(True)
    """
    result, report = audit(job, code)
    assert places(report["unpatched"]) == {"fakelib.drift": (1, ["job.py:3"]), "fakelib.boom": (1, ["job.py:4"])}
    assert result.stdout == "wrong wrong None\n" and not report["struck"]


def test_it_names_the_saved_files_that_need_a_patch_and_the_models_with_a_bug(job):
    code = """
        import joblib, os, pickle, types, fakelib.core
        from compatshim.kit.marks import Mark
        mark, model, plain = Mark("fakelib.answer"), types.SimpleNamespace(), types.SimpleNamespace()
        mark.require(model), mark.record_fit(plain), mark.warn_trained_with_bug()
        for protocol in range(6):
            open(f"{protocol}.pkl", "wb").write(pickle.dumps(model, protocol))
        os.replace("5.pkl", "0.pkl.ckpt"), os.remove("4.pkl")
        open("weights.pt", "wb").write(pickle.dumps({mark.weights_key: 0}))
        open("folded.pt", "wb").write(pickle.dumps({f"criterion.{mark.weights_key}": 0}))
        open("plain.pkl", "wb").write(pickle.dumps(plain))
        os.mkdir("draft"), [joblib.dump(model, f"draft/model.{each}") for each in ("z", "gz", "bz2", "xz")]
        os.rename("draft", "final")
        open("keys.log", "w").write(mark.weights_key), open("empty", "w")
    """
    result, report = audit(job, code)
    packed = [os.path.join("final", f"model.{each}") for each in ("bz2", "gz", "xz", "z")]
    assert [each["path"] for each in report["saved_models"]] == [*(f"{n}.pkl" for n in range(4)), *packed, "weights.pt"]
    assert "9 saved models need compatshim where they are served: 0.pkl" in result.stderr
    assert places(report["trained_with_bug"]) == {"fakelib.answer": (1, ["job.py:4"])}


TESTS = """
import subprocess, sys, pytest, fakelib.core

@pytest.fixture
def asked():
    return fakelib.core.answer()

def test_fixture(asked):
    assert asked == "right"

@pytest.fixture(scope="module")
def mocked():
    from unittest import mock
    with mock.patch("builtins.open", mock.mock_open(read_data="a")), mock.patch("os.listdir"):
        yield

def test_unaffected():
    pass

def test_child():
    subprocess.run([sys.executable, "-c", "import fakelib.core as c; c.answer()"])

def test_mocked(mocked):
    pass

def test_still_mocked(mocked):
    pass
"""


@pytest.mark.parametrize("options", [[], ["-n2"]])
def test_pytest_gives_the_tests_that_each_bug_struck(job, options):
    write(job.work / "test_job.py", TESTS)
    write(job.work / "conftest.py", "import fakelib.core; assert fakelib.core.answer(False) == 'right'")
    command = [sys.executable, "-m", "pytest", "--compatshim-audit", *options]
    text = " ".join(job.run(*AUDIT, "--", *command).stdout.partition("compatshim audit")[2].split())
    assert "test_job.py:6 The answer is wrong. fakelib.answer 2 times" in text
    assert "::test_fixture" in text and "::test_child" in text and "test_unaffected" not in text
    assert written(job)["struck"][0]["count"] == 2


def test_a_pytest_worker_that_dies_keeps_its_strikes(job):
    write(job.work / "test_job.py", "import os, fakelib.core\ndef test():\n    fakelib.core.answer(), os._exit(1)")
    assert "1 bug struck" in job.run(sys.executable, "-m", "pytest", "--compatshim-audit", "-n1", check=False).stdout


@pytest.mark.parametrize(("variables", "answer"), [({}, "wrong"), ({"COMPATSHIM": "on"}, "right")])
def test_the_plugin_changes_nothing_unless_it_is_asked_for(job, variables, answer):
    test = f"""
        import os, fakelib.core
        def test(pytestconfig):
            assert pytestconfig.getoption("compatshim_audit") is False and "_COMPATSHIM_AUDIT" not in os.environ
            assert fakelib.core.answer() == {answer!r}
    """
    write(job.work / "test_job.py", test)
    assert "audit" not in job.run(sys.executable, "-m", "pytest", "-q", "-Werror", **variables).stdout


EVENTS = st.builds(Event, st.just(journal.STRUCK), st.sampled_from("ab"), st.none() | st.text(max_size=3))


@given(st.lists(EVENTS, max_size=40))
def test_a_journal_keeps_every_count_within_its_limit(events):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(journal, "MOST_LINES", 8)
        session = Session()
        for event in events:
            JOURNAL.tally(event)
        counts = session.totals().counts
        session.close()
    assert Counter(event.id for event in counts.elements()) == Counter(event.id for event in events)
    assert len(counts) <= 10 and (len(set(events)) > 8 or counts == Counter(events))


def report_with(kinds, where):
    facts = {"summary": "Many words. " * 15, "group": "struck", "only_watches": False, "library": "a", "version": "1"}
    details = {(journal.APPLIED, f"a.bug_{index}"): {**facts, "kind": kind} for index, kind in enumerate(kinds)}
    return report_of(Totals(Counter(Event(journal.STRUCK, key, where) for _, key in details), details))


@given(st.lists(st.sampled_from(["silent", "crash", "quirk", None]), max_size=60))
def test_a_report_fits_one_screen_and_starts_with_a_silent_bug(kinds):
    lines = as_screen(report_with(kinds, "job.py:37"))
    assert len(lines) <= 24 and max(map(len, lines)) <= 80
    assert "silent" not in kinds or lines[2].startswith("  job.py:37  Many words.")


def test_a_files_name_stays_text():
    report = report_with(["silent"], "<script>\x1b[2J\n$a$.py:1")
    assert "<script>" not in as_table(report) and "&lt;script&gt;" in as_table(report)
    assert all(line.isprintable() for line in as_screen(report))
