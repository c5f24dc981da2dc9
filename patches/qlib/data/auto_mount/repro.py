"""Start Qlib on a share that a stand-in for `mount` lists as mounted. Nothing is mounted or contacted."""

import os
import shutil
from pathlib import Path

from compatshim.kit.repro import require, skip
import qlib
from qlib.config import C

grep = shutil.which("grep")
if os.name != "posix" or grep is None:
    skip("needs a POSIX shell and grep")
tools, share = Path("tools").resolve(), Path("share").resolve()
tools.mkdir()
share.mkdir()
(tools / "grep").symlink_to(grep)
(tools / "mount").write_text(f"#!/bin/sh\necho 'localhost:/data on {share} type nfs (ro)'\n")
(tools / "mount").chmod(0o755)
os.environ["PATH"] = str(tools)  # so Qlib can't find the real commands

qlib.init(provider_uri="localhost:/data", mount_path=str(share), auto_mount=True)
require(C.dpm.get_data_uri("day") == share, "Qlib does not read from the share")
