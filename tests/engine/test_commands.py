import bz2
import gzip
import json
import lzma
import os
import re
import signal
import subprocess
import sys
import zipfile

import pytest
from support.catalogue import BOUNDS, PATCHES
from support.platforms import IS_WINDOWS, on_posix, posix
from support.sandbox import write

ANSWER = [sys.executable, "-c", "import fakelib.core; print(fakelib.core.answer())"]


@pytest.fixture
def libraries(sandbox):
    releases = {"darts": "0.32.0", "torchaudio": "2.4.1+cu121", "pytorch_forecasting": "9.0", "gluonts": "x"}
    for library, version in releases.items():
        sandbox.library(library, version, init="raise SystemExit('imported')")


@pytest.mark.usefixtures("libraries")
def test_status_is_the_default_fits_one_screen_and_imports_no_library(sandbox):
    sandbox.library("qlib", "0.9.6", init="__version__ = '0.9.6'")
    (sandbox.catalogue / "fakelib").rename(sandbox.catalogue / "_fakelib")
    lines = sandbox.cli().stdout.splitlines()
    assert len(lines) <= 24 and max(map(len, lines)) <= 80
    counts = [int(each) for each in re.findall(r"(?m): (\d+) known bug", "\n".join(lines))]
    assert len(counts) == 5 and lines[0].startswith(f"{sum(counts)} known bugs affect this environment")
    assert sum("Patches are off. Next: " in line for line in lines) == 5 and "backtests " in lines[2] + lines[3]
    assert "Patches are on, but for 1. Next: compatshim audit" in (
        sandbox.cli(COMPATSHIM="on", COMPATSHIM_DISABLE="darts.ddp_save").stdout
    )


@pytest.mark.usefixtures("libraries")
def test_status_goes_deeper_by_library_and_topic(sandbox):
    whole, topic = (
        " ".join(sandbox.cli("status", *words).stdout.split()) for words in (["darts"], ["Darts", "backtests"])
    )
    assert f"darts.shifted_backtest_times (silent): {PATCHES['darts.shifted_backtest_times'].summary}" in topic
    assert "darts.ddp_save" in whole and "darts.ddp_save" not in topic and "gluonts" not in whole
    assert "pytorch_forecasting 9.0" in sandbox.cli("status", "pytorch-forecasting").stdout
    assert "Not installed: qlib" in sandbox.cli("status", "pyqlib").stdout
    for words, hint in ((["dart"], "darts?"), (["darts", "backtest"], "backtests?")):
        result = sandbox.cli("status", *words, check=False)
        assert result.returncode == 2 and hint in result.stderr
    text = sandbox.cli("--all", COMPATSHIM_DISABLE="darts.ddp_save").stdout
    assert max(map(len, text.splitlines())) <= 80
    for expected in (
        "darts 0.32.0",
        "darts.transformer_ddp (crash; would apply): ",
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
@posix("a pseudo-terminal")
def test_colour_only_on_a_terminal(sandbox, variables, coloured):
    reader, terminal = os.openpty()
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
        (["."], None, 2, "can't read .: " + "Is a directory" * (not IS_WINDOWS)),
    ],
)
def test_explain_exit_codes(sandbox, arguments, text, code, said):
    result = sandbox.cli("explain", *arguments, input=text, check=False)
    assert result.returncode == code
    assert said in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("name", "listed", "left_out"),
    [
        ("NLinearModel", ["nlinear_normalize", "ddp_save", "roll_size_misaligned"], ["shifted_backtest_times"]),
        ("darts.models.NLinearModel.predict()", ["nlinear_normalize", "ddp_predict"], ["ddp_save"]),
        ("historical_forecasts", ["shifted_backtest_times"], ["smape_zeros"]),
        ("lightgbmmodel", ["shifted_backtest_times"], ["ddp_save"]),
    ],
)
def test_explain_lists_the_bugs_that_reach_a_class_or_a_method(sandbox, name, listed, left_out):
    classes = "class NLinearModel(\n    Mixed,\n): ...\nclass Mixed(a.TorchForecastingModel, metaclass=M): ...\n"
    sandbox.library("darts", "0.32.0", init="raise SystemExit", core=classes + "class LightGBMModel(SKLearnModel): ...")
    (sandbox.work / name).mkdir()
    here = re.findall(r"(?m)^darts\.(\w+) \(", sandbox.cli("explain", name).stdout)
    assert set(listed) <= set(here) and set(left_out).isdisjoint(here)


@pytest.mark.parametrize("module", [gzip, bz2, lzma, zipfile])
def test_explain_reads_a_compressed_log_and_names_a_damaged_one(sandbox, module):
    log, text = sandbox.work / "log", b"fine\n" * 1000 + b"the answer is wrong\n"
    if module is zipfile:
        with zipfile.ZipFile(log, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a.txt", "fine")
            archive.writestr("b.txt", text)
    else:
        log.write_bytes(module.compress(text))
    assert "line 1001" in sandbox.cli("explain", "log").stdout
    log.write_bytes(log.read_bytes()[:10] + b"\xff" * 99)
    result = sandbox.cli("explain", "log", check=False)
    assert result.returncode == 2 and result.stderr.startswith("compatshim: can't read log: it is ")


def test_run_selects_and_keeps_the_users_sitecustomize(sandbox):
    write(sandbox.site / "sitecustomize.py", "import sys; sys.mine = True")
    assert sandbox.cli("run", "--", *ANSWER).stdout == "right\n"
    assert sandbox.cli("run", "--disable", "fakelib.*", "--", *ANSWER).stdout == "wrong\n"
    assert sandbox.cli("run", "--only", "darts.*", *ANSWER).stdout == "wrong\n"
    assert sandbox.cli("run", "--", *ANSWER, COMPATSHIM="off").stdout == "wrong\n"
    code = "import sys, sitecustomize; print(sys.mine, sitecustomize.__file__)"
    assert sandbox.cli("run", "--", sys.executable, "-c", code).stdout == f"True {sandbox.site / 'sitecustomize.py'}\n"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--", sys.executable, "-c", "exit(7)"], 7),
        on_posix("signals", ["--", "sh", "-c", "kill -TERM $$"], -15),
        on_posix("signals", ["--", "sh", "-c", "kill -PIPE $$"], -13),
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


@posix("SIGUSR1")
def test_run_lets_the_command_handle_signals(sandbox):
    code = (
        "import signal as s, time; s.signal(s.SIGUSR1, lambda *_: exit(9))\nwhile 1: print(flush=True), time.sleep(1)"
    )
    command = [sys.executable, "-m", "compatshim", "run", "--", sys.executable, "-c", code]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=sandbox.environment()) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGUSR1)
        assert process.wait(30) == 9
