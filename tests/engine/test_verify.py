import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.platforms import IS_WINDOWS, on_posix
from support.sandbox import LIBRARY, STRIKING_FIX

MENDED = LIBRARY.replace("wrong", "right")
TREE = """
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], start_new_session=True)
with open(os.environ["PID_FILE"], "w") as file:
    print(os.getpid(), child.pid, file=file)
time.sleep(60)
"""


def verify(sandbox, *arguments, **options):
    result = sandbox.cli("verify", "--json", *arguments, check=False, **options)
    return json.loads(result.stdout), result.returncode


@pytest.mark.parametrize(
    ("patch", "core", "verdict", "detail", "code"),
    [
        ({}, LIBRARY, "fixed", "the answer is wrong", 0),
        ({"gate": 'fixed="1.2"'}, MENDED, "not-needed", "has upstream's fix", 0),
        ({"gate": 'fixed="1.2"'}, LIBRARY, "missed", "the bug shows", 1),
        ({}, MENDED, "failed", "passes without the patch", 1),
        (
            {"fix": "def apply(module, patcher): pass"},
            LIBRARY,
            "failed",
            "with the patch: the answer is wrong",
            1,
        ),
        ({"repro": "raise KeyError('unrelated')"}, LIBRARY, "failed", "symptom did not show: KeyError", 1),
        (
            {"repro": "print('needs a microphone'); raise SystemExit(77)"},
            LIBRARY,
            "skipped",
            "needs a microphone",
            0,
        ),
        on_posix(
            "the simulator", {"extra": "reproducer=Reproducer(simulated_gpus=1)"}, LIBRARY, "fixed", "simulated", 0
        ),
    ],
)
def test_verdicts(sandbox, patch, core, verdict, detail, code):
    sandbox.library(core=core)
    sandbox.patch(**patch)
    (record,), returned = verify(sandbox, "fakelib.answer")
    assert (record["id"], record["verdict"], returned) == ("fakelib.answer", verdict, code)
    assert detail in record["detail"]


def test_a_fix_that_another_default_patch_undoes_fails_among_the_others(sandbox):
    sandbox.patch(fix=STRIKING_FIX)
    sandbox.patch("spoiler", fix="def apply(module, patcher): patcher.wrap(module, 'answer', lambda original: 'wrong')")
    sandbox.python("""
        from compatshim._model.catalogue import entries
        from compatshim._startup import Flags
        from compatshim._verify import Verifier
        entry = entries(Flags().catalogues)["fakelib.answer"]
        alone, together = (next(Verifier(thorough=each).verify([entry])) for each in (False, True))
        assert alone.verdict == "fixed", alone
        assert together.verdict == "failed" and "with every default patch" in together.detail, together
    """)


def test_a_fix_that_reports_no_strike_fails_only_a_thorough_proof(sandbox):
    sandbox.python("""
        from compatshim._model.catalogue import entries
        from compatshim._startup import Flags
        from compatshim._verify import Verifier
        entry = entries(Flags().catalogues)["fakelib.answer"]
        plain, thorough = (next(Verifier(thorough=each).verify([entry])) for each in (False, True))
        assert plain.verdict == "fixed" and "reported no strike" in thorough.detail, thorough
    """)


def test_a_rank_that_outlives_the_first_is_heard(sandbox):
    late = "import time; time.sleep(0.3); print('the answer is wrong')"
    sandbox.patch(
        repro=f"""
        import subprocess, sys, fakelib.core
        if fakelib.core.answer() == "wrong":
            subprocess.Popen([sys.executable, "-c", {late!r}])
            sys.exit("connection closed")
        """
    )
    assert verify(sandbox, "fakelib.answer")[0][0]["verdict"] == "fixed"


def test_skipped_without_a_compiler_or_the_library(sandbox):
    sandbox.patch(extra="reproducer=Reproducer(simulated_gpus=1)")
    records, code = verify(sandbox, "--all", PATH="")
    assert ({record["verdict"] for record in records}, code) == ({"skipped"}, 0)
    assert ("needs Linux" if IS_WINDOWS else "C compiler") in next(
        record for record in records if record["id"] == "fakelib.answer"
    )["detail"]


def test_default_is_the_needed_default_patches_alone_and_writes_nowhere_else(sandbox, tmp_path):
    sandbox.patch(
        "also",
        repro=sandbox.catalogue.joinpath("fakelib/answer/repro.py")
        .read_text()
        .replace("sys.exit", "open('litter', 'w'); sys.exit"),
    )
    sandbox.patch("optional", extra="default=False")
    sandbox.patch("old", gate='fixed="1.0"')
    (tmp_path / "temp").mkdir()
    files = set(tmp_path.rglob("*"))
    records, _ = verify(sandbox, COMPATSHIM="on", TMPDIR=tmp_path / "temp", PYTHONDONTWRITEBYTECODE="1")
    assert [(record["id"], record["verdict"]) for record in records] == [
        ("fakelib.also", "fixed"),
        ("fakelib.answer", "fixed"),
    ]
    assert set(tmp_path.rglob("*")) == files


def test_needed_patches_are_on_in_both_runs(sandbox):
    sandbox.patch(
        "fit",
        fix="def apply(module, patcher): patcher.wrap(module.Model, 'fit', lambda original, self: 'right')",
        repro="from fakelib import core\nassert core.answer() == 'right'\n"
        "assert core.Model().fit() == 'right', 'the answer' + ' is wrong'",
        extra="reproducer=Reproducer(needs=['fakelib.answer'])",
    )
    result = sandbox.cli("verify", "fakelib.fit")
    assert result.stdout.startswith("fixed      fakelib.fit")
    assert result.stderr == "[1/1] fakelib.fit: without the patch\n[1/1] fakelib.fit: with the patch\n"


def is_running(pid):
    if IS_WINDOWS:
        kernel = ctypes.windll.kernel32
        handle = kernel.OpenProcess(0x100000, False, int(pid))  # with the right to wait for it
        return bool(handle) and kernel.WaitForSingleObject(handle, 0) != 0
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


@pytest.mark.parametrize("how", ["timeout", on_posix("SIGTERM", "signal")])
def test_the_whole_process_tree_is_ended(sandbox, tmp_path, how):
    sandbox.patch(repro=TREE)
    pids = tmp_path / "pids"
    command = [
        sys.executable,
        "-m",
        "compatshim",
        "verify",
        "--timeout",
        ("15" if IS_WINDOWS else "3") if how == "timeout" else "60",
    ]
    with subprocess.Popen(
        command, env=sandbox.environment(PID_FILE=pids), stdout=subprocess.PIPE, text=True
    ) as process:
        while how == "signal" and not (pids.exists() and pids.read_text()) and process.poll() is None:
            time.sleep(0.05)
        if how == "signal":
            os.kill(process.pid, signal.SIGTERM)
        output = process.communicate(timeout=30)[0]
    assert process.returncode == (1 if how == "timeout" else 143)
    assert how == "signal" or "ran out of time" in " ".join(output.split())
    time.sleep(0.2)
    assert [is_running(pid) for pid in pids.read_text().split()] == [False, False]
