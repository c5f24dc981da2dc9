"""A command that can't write says so in one line, exits 2, and leaves nothing behind."""

import sys

import pytest
from support.platforms import posix
from support.sandbox import write
from support.wheels import fake_wheel

pytestmark = posix("a limit on the size of files")
WITHIN_LIMIT = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
os.execv(sys.executable, [sys.executable, "-B", "-m", "compatshim", *sys.argv[2:]])
"""


@pytest.mark.parametrize("room", [0, 2000])
@pytest.mark.parametrize(
    "command",
    [
        ["fork", "../fakelib-1.5-py3-none-any.whl", "--out", "new/wheels"],
        ["verify", "fakelib.answer"],
        ["check"],
        ["explain", "fakelib.answer", "--report"],
        ["audit", "--fail-on-strike", "--", sys.executable, "-c", "open('ran', 'w')"],
        ["audit", "--json", "new/report.json", "--", sys.executable, "-c", "open('ran', 'w')"],
    ],
    ids=lambda command: " ".join(command[:2]),
)
def test_no_room(sandbox, tmp_path, command, room):
    fake_wheel(tmp_path)
    (temporary := tmp_path / "temporary").mkdir()
    ended = sandbox.run(sys.executable, "-c", WITHIN_LIMIT, room, *command, check=False, TMPDIR=temporary)
    assert (ended.returncode, ended.stdout) == (2, ""), ended.stderr
    assert len([line for line in ended.stderr.splitlines() if not line.startswith("[")]) == 1
    assert not [*sandbox.work.iterdir(), *temporary.iterdir()]


def test_an_audit_whose_job_fills_the_disk_does_not_say_that_nothing_struck(sandbox):
    fills = "import os, resource; resource.prlimit(os.getppid(), resource.RLIMIT_FSIZE, (0, 0))"
    ended = sandbox.cli("audit", "--fail-on-strike", "--", sys.executable, "-c", fills, check=False)
    assert ended.returncode == 2 and "there is no report" in ended.stderr


def test_a_report_goes_through_a_link_and_to_a_stream(sandbox):
    (sandbox.work / "link.json").symlink_to(target := write(sandbox.work / "target.json", ""))
    sandbox.cli("audit", "--json", "link.json", "--", sys.executable, "-c", "")
    assert (sandbox.work / "link.json").is_symlink() and "exit_code" in target.read_text()
    assert "exit_code" in sandbox.cli("audit", "--json", "/dev/stdout", "--", sys.executable, "-c", "").stdout
