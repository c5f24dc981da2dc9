"""What only Windows does. `make test-windows` runs this under Wine, in a virtual environment."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.sandbox import STRIKING_FIX, write

SCRIPTS = Path(sys.executable).parent
COMMAND = SCRIPTS / "compatshim.exe"
ACTIVATED = {"PATH": f"{SCRIPTS};{os.environ['PATH']}"}
BOTH = pytest.mark.parametrize("command", ["run", "audit"])


@BOTH
def test_python_is_the_environments(sandbox, command):
    code = "import sys, fakelib.core; print(sys.prefix, fakelib.core.answer())"
    assert sys.prefix != sys.base_prefix
    assert sandbox.run(COMMAND, command, "--", "python", "-c", code, **ACTIVATED).stdout == f"{sys.prefix} right\n"
    assert sandbox.run(COMMAND, command, "--", "python", "-V", PATH="", check=False).returncode == 127


@BOTH
@pytest.mark.parametrize("name", ["job", "job.cmd", "my tools/train", r".\my tools\train.bat"])
def test_a_batch_file_gets_its_arguments_as_text(sandbox, command, name):
    write(sandbox.work / "job.py", "import json, sys; print(json.dumps(sys.argv[1:])); sys.exit(3)")
    for path in (sandbox.site / "job.cmd", sandbox.work / "my tools/train.bat"):
        write(path, f'@"{sys.executable}" job.py %*\r\n@exit /b %errorlevel%\r\n')
    words = ["plain", "two words", "", "a&b", "x>y", "--rate=5", "C:\\my data\\", "!PATH!", "(1)"]
    ended = sandbox.run(COMMAND, command, "--", name, *words, PATH=f"{sandbox.site};{os.environ['PATH']}", check=False)
    assert (json.loads(ended.stdout), ended.returncode) == (words, 3)


@BOTH
def test_on_ctrl_c_the_job_may_finish_and_its_exit_code_is_ours(sandbox, command):
    sandbox.patch(fix=STRIKING_FIX)
    job = """
        import ctypes, pathlib, time, fakelib.core
        try:
            ctypes.windll.kernel32.GenerateConsoleCtrlEvent(0, 0)  # as the keys do: to every process of the console
            for _ in range(200):
                time.sleep(0.05)
        except KeyboardInterrupt:
            time.sleep(1.5)
            pathlib.Path("checkpoint").write_text(fakelib.core.answer())
            raise SystemExit(11)
    """
    options = {"cwd": sandbox.work, "env": sandbox.environment(), "creationflags": subprocess.CREATE_NO_WINDOW}
    line = [COMMAND, command, "--", sys.executable, write(sandbox.work / "job.py", job)]
    ended = subprocess.run(line, capture_output=True, text=True, timeout=60, **options)
    assert (ended.returncode, (sandbox.work / "checkpoint").read_text()) == (11, "right")
    assert command == "run" or "1 bug struck" in ended.stderr


@BOTH
def test_an_exit_code_keeps_all_its_bits(sandbox, command):
    code = "import ctypes; ctypes.windll.kernel32.ExitProcess(ctypes.c_uint(0xC000013A))"
    assert sandbox.run(COMMAND, command, "--", sys.executable, "-c", code, check=False).returncode == 0xC000013A


def test_a_reproducer_has_its_own_home_and_temporary_folder(sandbox):
    checks = """
        import os, pathlib, tempfile, compatshim.kit.repro, fakelib.core
        scratch = pathlib.Path.cwd().parent
        folders = [pathlib.Path.home(), tempfile.gettempdir(), os.environ["APPDATA"], os.environ["TEMP"]]
        assert all(map(scratch.samefile, folders)), folders
        assert "GLOO_SOCKET_IFNAME" not in os.environ
        raise SystemExit(0 if fakelib.core.answer() == "right" else "the answer is wrong")
    """
    sandbox.patch(repro=checks)
    assert sandbox.run(COMMAND, "verify", "fakelib.answer").stdout.startswith("fixed")


def test_the_selection_reaches_a_child_through_cmd(sandbox):
    code = """
        import os, subprocess
        compatshim.apply(disable="qlib.fillna"), compatshim.revert("qlib.gpu_ordinal")
        assert len(os.environ["_COMPATSHIM_SELECTION"]) < 8191
        off = "[each.id for each in c.status() if each.reason.startswith(('disabled', 'not selected'))]"
        child = f"import compatshim as c, fakelib.core as f; print(f.answer(), {off})"
        subprocess.run(f'"{sys.executable}" -c "{child}"', shell=True)
    """
    assert sandbox.python(code).stdout == "right ['qlib.fillna', 'qlib.gpu_ordinal']\n"


def test_auto(sandbox):
    ask = [sys.executable, "-c", "import fakelib.core; print(fakelib.core.answer())"]
    sandbox.run(COMMAND, "auto", "on")
    try:
        assert sandbox.run(*ask).stdout == "right\n"
    finally:
        sandbox.run(COMMAND, "auto", "off")
    assert sandbox.run(*ask).stdout == "wrong\n"
