import json
import os
import pty
import re
import signal
import subprocess
import sys

import pytest
from support.catalogue import BOUNDS, PATCHES
from support.sandbox import write

ANSWER = [sys.executable, "-c", "import fakelib.core; print(fakelib.core.answer())"]


def test_status_is_the_default_fits_80_columns_and_imports_no_library(sandbox):
    for library, version in [
        ("darts", "0.32.0"),
        ("torchaudio", "2.4.1+cu121"),
        ("pytorch_forecasting", "9.0"),
        ("gluonts", "x"),
    ]:
        sandbox.library(library, version, init="raise SystemExit('imported')")
    lines = sandbox.cli(COMPATSHIM_DISABLE="darts.ddp_save").stdout.splitlines()
    assert re.match(r"\d+ known bugs affect this environment", lines[0])
    assert lines.index("Silently wrong results") < lines.index("Crashes")
    steps = dict(line.split(None, 1) for line in lines if line.startswith("  "))
    assert len(steps) == int(lines[0].split()[0]) and not any(key.startswith("qlib") for key in steps)
    assert steps["darts.transformer_ddp"] == "call compatshim.apply()"
    assert steps["darts.ddp_save"] == "disabled by COMPATSHIM_DISABLE"
    text = sandbox.cli("--all", COMPATSHIM_DISABLE="darts.ddp_save").stdout
    assert max(map(len, text.splitlines())) <= 80
    for expected in (
        "darts 0.32.0",
        "would apply darts.transformer_ddp",
        "disabled by COMPATSHIM_DISABLE",
        "has upstream's fix",
        "newer than any tested",
        "opt-in, and not needed",
        "Not installed: qlib.",
    ):
        assert expected in " ".join(text.split())


def test_status_json(sandbox):
    report = json.loads(sandbox.cli("status", "--json", "--devices", CUDA_VISIBLE_DEVICES="3").stdout)
    record = next(record for record in report["patches"] if record["id"] == "fakelib.answer")
    assert (record["state"], record["affected"], report["libraries"]["fakelib"], report["active"]) == (
        "pending",
        True,
        "1.5",
        False,
    )
    assert (report["devices"]["cpu_reason"], report["devices"]["cuda_visible_devices"]) == (
        "torch is not installed",
        "3",
    )


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_only_on_a_terminal(sandbox, variables, coloured):
    reader, terminal = pty.openpty()
    environment = sandbox.environment(**{"TERM": "xterm", "NO_COLOR": "", **variables})
    subprocess.run([sys.executable, "-m", "compatshim"], stdout=terminal, env=environment, check=True)
    assert (b"\x1b[" in os.read(reader, 4096)) == coloured
    os.close(reader)
    os.close(terminal)


def test_explain_every_patch(sandbox):
    text = sandbox.cli("explain", "*").stdout
    assert max(map(len, text.splitlines())) <= 80
    for heading in ("Cause", "Change", "Turn on", "Turn off"):
        assert text.count(f"\n  {heading} ") == len(PATCHES) + 1 + len(BOUNDS) * (heading == "Cause")
    assert (
        "https://github.com/pytorch/audio/issues/3425"
        in sandbox.cli("explain", "Torchaudio.LFilter-Device-Guard").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "text", "code", "said"),
    [
        (["-"], "oh: the answer is wrong\n", 0, "it applies: fakelib 1.5"),
        (["-"], "all is well\n", 1, "No match"),
        (["-"], "", 1, "No match"),
        (["fakelib.anser"], None, 2, "the closest is 'fakelib.answer'"),
        (["."], None, 2, "can't read .: Is a directory"),
    ],
)
def test_explain_exit_codes(sandbox, arguments, text, code, said):
    result = sandbox.cli("explain", *arguments, input=text, check=False)
    assert result.returncode == code
    assert said in result.stdout + result.stderr


def test_run_selects_and_keeps_the_users_sitecustomize(sandbox):
    write(sandbox.site / "sitecustomize.py", "import sys; sys.mine = True")
    assert sandbox.cli("run", "--", *ANSWER).stdout == "right\n"
    assert sandbox.cli("run", "--disable", "fakelib.*", "--", *ANSWER).stdout == "wrong\n"
    assert sandbox.cli("run", "--only", "darts.*", *ANSWER).stdout == "wrong\n"
    assert sandbox.cli("run", "--", *ANSWER, COMPATSHIM="off").stdout == "wrong\n"
    code = "import sys, sitecustomize; print(sys.mine, sitecustomize.__file__)"
    assert sandbox.cli("run", "--", sys.executable, "-c", code).stdout == f"True {sandbox.site}/sitecustomize.py\n"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--", "sh", "-c", "exit 7"], 7),
        (["--", "sh", "-c", "kill -TERM $$"], -signal.SIGTERM),
        (["--", "sh", "-c", "kill -PIPE $$"], -signal.SIGPIPE),
        (["--", "no-such-program"], 127),
        (["--"], 2),
        (["--enable", "nonsense", "--", "touch", "ran"], 2),
        (["--only", "", "--", "touch", "ran"], 2),
    ],
)
def test_run_exit_codes(sandbox, arguments, code):
    result = sandbox.cli("run", *arguments, check=False)
    assert result.returncode == code
    assert "Traceback" not in result.stderr
    assert not (sandbox.work / "ran").exists()


def test_run_lets_the_command_handle_signals(sandbox):
    code = "import signal as s, time; s.signal(s.SIGUSR1, lambda *_: exit(9)); print(flush=True); time.sleep(30)"
    command = [sys.executable, "-m", "compatshim", "run", "--", sys.executable, "-c", code]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=sandbox.environment()) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGUSR1)
        assert process.wait(30) == 9
